ambiguous_keywords: [^ (stopp|abmelden|abbestellen|ende) $]
beside_keywords: [bitte|danke|hallo]
common_words: [ja nein]
offer_verbs: ["(antworte|antworten|sende|senden|schreibe|schreiben) [sie] [mit]"]
offer_purposes: [zum (abmelden|abbestellen), um (dich|sich) abzumelden, "um keine [weiteren] <word> [mehr] zu erhalten"]
selves: [ich mich mein meine]
negations: [nicht kein keine keinen keiner nie ohne]
weekdays: montag dienstag mittwoch donnerstag freitag samstag sonntag
months: januar februar marz april mai juni juli august september oktober november dezember
loose_days: [heute morgen ubermorgen gestern]
numbers: eins zwei drei vier funf sechs sieben acht neun zehn
capital_nouns: [der das ist und ihr ihre ihren sie fur wird wurde mit zum zur dein deine wir]
spellings: {fur: [fuer], schon: [schoen], schonen: [schoenen], tschuss: [tschuess tschus tschussi tschau], grusse: [gruesse]}
stop_words: [hallo]
