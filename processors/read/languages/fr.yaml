carrier_keywords: [^ arret $]
ambiguous_keywords: [^ (arretez|desabonner|desinscription|desabonnement|annuler) $]
beside_keywords: ["svp|stp|s'il vous plait|s'il te plait|merci|bonjour"]
common_words: [oui]
offer_verbs: ["(repondez|reponds|envoyez|envoie|tapez) [par]"]
offer_purposes: ["[au <number>] pour (ne plus (recevoir|en recevoir) [de|nos|ces] [<word>]|(vous|te|se) (desabonner|desinscrire))"]
selves: ["je j'ai mon ma moi"]
negations: [non pas jamais aucun aucune sans]
weekdays: lundi mardi mercredi jeudi vendredi samedi dimanche
months: janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre
loose_days: ["aujourd'hui demain matin soir"]
numbers: _ deux trois quatre cinq six _ huit neuf dix
