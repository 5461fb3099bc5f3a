ambiguous_keywords: ["^ (sair|chega) $"]
beside_keywords: [obrigado]
common_words: [sim]
offer_verbs: ["(responda|envie|digite|mande) [com]"]
offer_purposes: ["para (nao receber|deixar de receber|parar de receber) [mais] [<word>]", para (se descadastrar|sair da lista)]
selves: [eu meu minha]
negations: [nao nenhum nenhuma sem]
weekdays: segunda terca quarta quinta sexta sabado domingo
months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
loose_days: [hoje amanha ontem manha noite]
numbers: _ dois|duas tres quatro cinco seis sete oito nove dez
spellings: {obrigado: [obg obgd brigado brigada obrigada obrigadao], valeu: [vlw], beleza: [blz], voce: [vc]}
