sets:
  nachrichten: [nachrichten, sms, mails, emails, e mails, werbung, newsletter]
spellings:
  fur: [fuer]
  schon: [schoen]
  schonen: [schoenen]
  tschuss: [tschuess tschus tschussi tschau]
  grusse: [gruesse]
thanks:
  - (danke|dankeschon|danke schon|danke sehr|danke vielmals|(vielen|besten|herzlichen|lieben|tausend|vielen lieben|vielen herzlichen) dank) [dir|ihnen|euch] [auch|nochmal|nochmals|trotzdem|im voraus] [fur (alles|(die|ihre|deine|eure|den|das) [schnelle|nette|gute] (<thing>|info))]
  - ich (danke (dir|ihnen)|bedanke mich)
  - (sehr|das ist) (nett|freundlich|hilfreich|lieb)
  - das (hilft|hat) [mir] [sehr] (weiter|geholfen)
goodbyes:
  - (tschuss|auf wiedersehen|auf wiederhoren|bis bald|bis spater|bis zum nachsten mal|machs gut|gute nacht|alles gute|gleichfalls|ebenfalls|ebenso|(dir|ihnen) auch|lg|mfg|vg)
  - "[ich wunsche (ihnen|dir)] [noch] [einen|ein|eine] (schonen|schones|schone|angenehmen) (tag|abend|wochenende|woche|feierabend) [noch]"
  - (viele|liebe|beste|freundliche|schone) grusse
  - mit freundlichen grussen
meetings:
  - bis (dann|gleich|morgen|montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)
acknowledgements:
  - (alles klar|in ordnung|verstanden|perfekt|prima|klasse|passt|sehr gut|^ gut $|wunderbar|geht klar|klingt gut|gut zu wissen|einverstanden)
courtesies:
  - (gern geschehen|gerne geschehen|sehr gerne|sehr gern|^ gerne $|bitte schon|bitteschon|bitte sehr|keine ursache|kein problem|nichts zu danken|immer gerne|jederzeit)
  - (freut mich|schon) , dass ich helfen konnte
help_offers:
  - kann ich [ihnen|dir] [sonst] noch [etwas|mit etwas|bei etwas|irgendwie|weiter] (helfen|behilflich sein|fur (sie|dich) tun)
  - (melden sie sich|melde dich) [gerne|einfach|jederzeit] , (wenn|falls) (sie|du) [noch|weitere] (fragen|etwas) (haben|hast|brauchen|brauchst)
anything_else:
  - (sonst noch etwas|(haben sie|hast du) (noch|weitere|noch weitere) fragen)
greetings: [(hallo|guten (tag|morgen|abend)|moin|servus)]
agreements: [(^ ja|jawohl|genau)]
refusals: [(nein|nee|im moment nicht)]
nothing_else:
  - das (wars|war es|war alles|ist alles|ware alles|reicht)
  - (sonst nichts|nichts weiter|keine weiteren fragen)
hold_ons:
  - (einen (moment|augenblick)|moment mal|eine sekunde|moment bitte) [bitte]
questions:
  - (wann|warum|wieso|wie viel|wieviel|konnen sie|kannst du|gibt es)
opt_outs:
  - keine [weiteren] <nachrichten> mehr
  - (bitte|mochte|will|wunsche) keine [weiteren] <nachrichten>
  - keine weiteren <nachrichten>
  - (schreiben sie|schreib|schreibt|kontaktieren sie|kontaktiere|kontaktiert) (mir|mich) [bitte] (nicht mehr|nie wieder)
  - nicht mehr (kontaktieren|anschreiben|kontaktiert werden)
  - bitte nicht mehr schreiben
  - (horen sie|hor|hort) [bitte] auf , (mir|mich) (zu (schreiben|kontaktieren|belastigen)|<nachrichten> zu (schicken|senden))
  - (mich|meine nummer) [bitte] (aus|von) (der|ihrer|dem|ihrem|eurer) (liste|verteiler)
  - (vom newsletter|^ bitte|^ ich mochte mich) (abmelden|austragen|abbestellen) $
  - (lassen sie|lass|lasst) mich in ruhe
not_opt_outs:
  - (bekomme|erhalte|kommen|habe) [ich] keine
ambiguous_keywords: [^ (stopp|abmelden|abbestellen|ende) $]
soft_words: [und das ist sehr dann]
signal_words: [aber wann wie wo ich bitte brauche nichts rechnung]
negations: [nicht kein keine keinen nie ohne]
days: [montag dienstag mittwoch donnerstag freitag samstag sonntag morgen]
weak_words: [morgen]
often_misspelt: [danke vielen perfekt]
lookalikes: [dance dante dane danken denke dank viele vielem]

not_closers:
  - im voraus
pleases: [bitte]
offer_verbs: ["(antworte|antworten|sende|senden|schreibe|schreiben) [sie] [mit]"]
offer_purposes: [zum (abmelden|abbestellen), um (dich|sich) abzumelden, "um keine [weiteren] <nachrichten> [mehr] zu erhalten"]
