sets:
  messages: [messages, sms, textos, mails, emails, e mails, courriels]
thanks:
  - "[un grand|mille|encore] merci [beaucoup|bien|infiniment|mille fois|encore|quand meme|d'avance] [a (vous|toi)] [pour (tout|ca|l'info|l'aide|l'information|(votre|ton|ta|la|le|les|ces|vos|cette) <thing> [rapide])]"
  - je (vous|te) remercie [beaucoup] [pour (tout|(votre|ton|ta) <thing>)]
  - c'est [tres] (gentil|aimable)
goodbyes:
  - (au revoir|a bientot|a plus|a plus tard|a la prochaine|cordialement|bien cordialement|bien a vous|bises|bisous|amicalement)
  - "[passez une|passe une|je vous souhaite une] [tres] (bonne|belle|excellente) [fin de] (journee|soiree|nuit|semaine|continuation|route)"
  - bon (week end|weekend|courage|sejour)
  - (vous aussi|toi aussi|a vous aussi|a toi aussi|de meme|pareillement|prenez soin de vous|prends soin de toi)
meetings:
  - a (demain|tout a l'heure|tout de suite|lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)
acknowledgements:
  - (d'accord|dac|parfait|tres bien|entendu|compris|bien recu|c'est note|bien note|ca marche|ca me va|c'est bon|impeccable|nickel|^ top $|je vois)
courtesies:
  - (de rien|je (vous|t'en) [en] prie|avec [grand] plaisir|pas de (souci|soucis|probleme|quoi)|il n'y a pas de quoi|a votre service)
  - (ravi|ravie|heureux|heureuse) (d'avoir pu|de pouvoir|de) (vous aider|t'aider|aider)
help_offers:
  - (puis je|est ce que je peux) (vous aider|t'aider|faire) [avec|pour|en] autre chose [pour vous]
  - (n'hesitez|n'hesite) pas [a (me|nous) (contacter|recontacter|ecrire)] [si (vous avez|tu as) (d'autres questions|des questions|besoin [d'aide|d'autre chose])|si besoin]
anything_else:
  - "[y a t il|avez vous besoin|besoin] (autre chose|d'autre chose|d'autres questions) [que je (puisse|peux) faire pour vous]"
greetings: [(bonjour|bonsoir|salut|coucou)]
agreements: [(oui|ouais)]
refusals: [^ non, pas pour (le moment|l'instant)]
nothing_else:
  - (c'est|ce sera|ca sera) tout [pour (moi|le moment|aujourd'hui|l'instant)]
  - (rien d'autre|ca ira)
hold_ons:
  - (un instant|un moment|une seconde|une minute|deux secondes|je verifie $|je regarde $)
questions:
  - (est ce que|combien|pourquoi|pouvez vous|peux tu|avez vous)
opt_outs:
  - (arretez|arrete|cessez|cesse|merci d'arreter|merci de cesser) de (m'ecrire|me contacter|me harceler|m'envoyer (des|ces|vos) <messages>)
  - (arretez|arrete|stop) (les|ces|vos) <messages>
  - ne (m'ecrivez|m'ecris|me contactez|me contacte) plus
  - ne (m'envoyez|m'envoie) plus (de <messages>|rien)
  - ne plus (me contacter|m'ecrire|m'envoyer de <messages>|recevoir (de|vos) <messages>)
  - ne (veux|souhaite) plus (recevoir (de|vos|ces) <messages>|etre (contacte|contactee)|de <messages>)
  - (desabonnez|desinscrivez|desabonne|desinscris) moi
  - (me desabonner|me desinscrire) ($|de (la|votre|cette) (liste|newsletter)|de (vos|ces) <messages>)
  - (retirez|supprimez|enlevez) (moi|mon numero) de (la|votre|vos) (liste|listes)
  - (laissez|laisse) moi tranquille
not_opt_outs: [pas me (desabonner|desinscrire)]
carrier_keywords: [^ arret $]
ambiguous_keywords: [^ (arretez|desabonner|desinscription|desabonnement|annuler) $]
soft_words: [et c'est tres alors]
warm_words: [madame monsieur]
signal_words: [mais quand comment ou je besoin probleme rien annuler facture]
negations: [pas jamais aucun aucune]
days: [lundi mardi mercredi jeudi vendredi samedi dimanche demain]
weak_words: [demain]
often_misspelt: [merci beaucoup parfait]
lookalikes: [mercy merck merce parfaite parfois parait]

not_closers:
  - (d'avance|par avance|dans l'attente)
pleases: [svp, stp, s'il vous plait, s'il te plait]
offer_verbs: ["(repondez|reponds|envoyez|envoie|tapez) [par]"]
offer_purposes:
  - "[au <number>] pour (ne plus (recevoir|en recevoir) [de|nos|ces] [<messages>]|(vous|te|se) (desabonner|desinscrire))"
