sets:
  mensagens: [mensagens, mensagem, sms, emails, e mails, propaganda, notificacoes]
spellings:
  obrigado: [obg obgd brigado brigada obrigada obrigadao]
  valeu: [vlw]
  beleza: [blz]
  voce: [vc]
thanks:
  - "[muito|muitissimo] obrigado [mesmo|de novo|novamente] [a voce] [por (tudo|ajudar|avisar|responder|me ajudar|(sua|tua) <thing>)|(pela|pelo|pelas|pelos) [sua|seu|tua] <thing>]"
  - valeu [mesmo] [(pela|pelo) <thing>]
  - (agradeco|grato|grata) [muito] [(a|pela|pelo) [sua] <thing>]
  - (ajudou muito|muito gentil)
goodbyes:
  - (tchau|adeus|ate logo|ate mais|ate breve|ate a proxima|abraco|abracos|um abraco|beijos|atenciosamente|cumprimentos|se cuida|cuide se|falou)
  - (tenha|tenham) (um|uma) (bom|boa|otimo|otima|excelente|lindo|linda) (dia|tarde|noite|semana|fim de semana|final de semana)
  - (bom (fim|final) de semana|boa semana|boa sorte|boa viagem|(para|pra) voce tambem|voce tambem|tudo de bom)
meetings:
  - ate (amanha|la|ja|segunda|terca|quarta|quinta|sexta|sabado|domingo)
acknowledgements:
  - (beleza|ta bom|ta bem|esta bem|tudo certo|certo|combinado|entendi|perfeito|otimo|maravilha|muito bom|ta certo|joia)
courtesies:
  - (nao ha de que|nao tem de que|disponha|imagina $|sem problemas|as ordens|a disposicao|foi um prazer|o prazer e meu|com prazer|eu que agradeco)
  - fico feliz em (ajudar|ter ajudado|poder ajudar)
help_offers:
  - posso [te|lhe] (ajudar|ajuda lo|ajuda la) (em|com) (mais alguma coisa|algo mais|mais algo)
  - se precisar [de] [mais] (alguma coisa|algo|ajuda) [mais] , (e so (chamar|falar|avisar|me chamar)|estou (aqui|a disposicao)|me avise)
anything_else:
  - "[precisa de|deseja] mais alguma (coisa|duvida)"
greetings: [(ola|oi|bom dia|boa tarde|boa noite)]
agreements: [^ sim]
refusals: [(nao|agora nao|por enquanto nao)]
nothing_else:
  - (e|era) (so isso|tudo|isso) [mesmo] [por (enquanto|hoje|agora)]
  - (so isso|mais nada|nada mais) [mesmo] [por (enquanto|hoje|agora)]
hold_ons:
  - "[so] um (momento|minuto|segundo|instante|minutinho)"
  - (pera ai|perai|ja volto|deixa eu ver $)
questions:
  - (^|e|mas) (quanto|quando|onde|qual)
opt_outs:
  - (pare|parem|para) de me (escrever|contatar|contactar|incomodar|perturbar)
  - (pare|parem|para) de [me] (mandar|enviar) [essas|estas|mais] <mensagens>
  - nao [me] (mande|mandem|manda|envie|enviem) mais (<mensagens>|nada|$)
  - nao me (escreva|escrevam|contate|contacte|contatem|procure|incomode) mais
  - nao (quero|desejo) (mais receber|receber mais|receber|mais) [essas|suas|estas] <mensagens>
  - (me (tire|tira|tirem|remova|removam|exclua)|(remova|tire|exclua|apague) (me|[o] meu numero)) (da|dessa|desta|da sua|de sua) lista
  - (descadastrar|descadastre|descadastra)
  - (me (deixe|deixa|deixem)|(deixe|deixa) me) em paz
not_opt_outs:
  - nao (pare|parem|para|me tire|me remova|quero [me] descadastrar)
ambiguous_keywords: [^ (sair|chega) $]
soft_words: [muito entao isso]
signal_words: [quando onde quanto qual preciso quero cobranca]
negations: [nao nenhum nenhuma sem]
days: [amanha terca quarta quinta sexta]
weak_words: [amanha]
often_misspelt: [obrigado perfeito]
lookalikes: [obrigar obligado prefeito]

# "Não" before a verb negates it.
not_courtesies:
  - nao [me] (entendi|e|era|ta|esta|foi|muito|ajudou|certo|combinado) [bom|bem|certo|tudo|isso|so isso]

not_closers:
  - (desde ja|no aguardo|aguardo)
offer_verbs: ["(responda|envie|digite|mande) [com]"]
offer_purposes: ["para (nao receber|deixar de receber|parar de receber) [mais] [<mensagens>]", "para (se descadastrar|sair da lista)"]
