# Sets that a policy's patterns may name as <name>, by language.
en:
  very:
    - very|so|really|truly|super|most|quite|extremely|incredibly|greatly|much|so very|very much|so much|such|pretty|always|just
    - absolutely|totally|deeply|sincerely|genuinely|highly|certainly|definitely|more than|real|ever so
  good:
    - good|great|nice|wonderful|lovely|fantastic|excellent|awesome|amazing|perfect|terrific|fabulous|pleasant|beautiful
    - splendid|superb|brilliant|marvelous|marvellous|incredible|fun|enjoyable|delightful|cool|sweet|super
  wished:
    - <good>|safe|happy|blessed|fine|relaxing|restful|peaceful|smooth|productive|joyful|bright|magical|memorable|cheerful
    - successful|exciting|magnificent|glorious|spectacular|stellar|comfortable|healthy|warm|best|easy
  period:
    - day|days|night|evening|afternoon|morning|weekend|week|one|time|today|tonight|holiday|holidays|year|month|monday|tuesday
    - wednesday|thursday|friday|saturday|sunday
  the:
    - the
    - your
    - you
    - all you
    - that
    - this
    - all the
    - all your
    - all of your
    - all of the
    - all that
    - all this
    - my
    - our
    - a
    - an
    - those
    - these
    - such
    - such a
    - some
  us: [me, us]
  enjoy: [(^|and|please|you|so|then|now|ok|thanks|welcome|great|problem|bye|goodbye|day|pleasure) enjoy]
  we: [i, we]
  for_now:
    - for now|for right now|as of now|right now|for today|today|tonight|now|at the moment|for the moment|at this time|at this point|at this moment|at present
    - currently|for the time being|for the day|this time|just now|for tonight|at the present time
  aid: [help, assistance, support, aid, service, services, information, info]
  gift:
    - <aid>
    - time|patience|answer|answers|reply|response|update|updates|reminder|heads up|tip|tips|advice|details|effort|efforts|work|hard work
    - kindness|kind words|offer|suggestion|suggestions|recommendation|recommendations|explanation|clarification|confirmation|message|email|text|call|link
    - booking|reservation|tickets|ticket|address|number|directions|chat|conversation|follow up|understanding|cooperation|attention|favor|guidance|note|feedback|business|inquiry|enquiry|interest
  helping:
    - helping|assisting|serving|trying|checking|confirming|clarifying|explaining|answering|replying|responding|asking|offering|listening|understanding|chatting|talking|sharing
    - booking|reserving|finding|sending|getting|making|doing|setting|looking|providing|giving|arranging|scheduling|fixing|sorting|handling|updating|reminding|playing|adding|buying|ordering|showing|telling|resolving|solving
    - letting <us> know|taking care of|taking the time|getting back to <us>|reaching out|following up|looking into|being (there|here)|being [<very>] (helpful|patient|kind|<good>)|to help|keeping <us> (posted|updated|informed)
  for_what:
    - (everything|that|this|it|all|all that|all this|all of (that|this|it)) [you do|you did|you have done|you have provided]
    - "[<the>] [<very>] [<good>|quick|fast|prompt|kind|helpful|useful|speedy|immense|valuable|thoughtful|detailed] <gift> [(with|on|in) (everything|this|that|it|<the> [<thing>] <thing>)] [you (gave|provided|have given|have provided) [<us>]]"
    - <the> <thing> [<gift>]
    - "[<the> <aid> [in|with]] <helping> [<us>] [out] [with|find|get|book] [it|that|this|everything|<the> [<thing>] (<thing>|<gift>)|<gift>] [up|out|over] [there] [for <us>|with <us>|to <us>]"
    - (what|all) you (did|do|have done) [for <us>]
    - ([<the>] <aid> (with|on|in)|(helping|assisting) [<us>] [out] with|resolving|solving|fixing|handling|sorting out|answering|taking care of|looking into|explaining|processing|updating|resetting) (the|my|our|this|that) <matter>
    - the [quick|fast|prompt|speedy] (refund|fix|credit|discount|upgrade|voucher|coupon)
  matter: [issue, issues, problem, problems, question, return, refund, order, account, bill, payment, password, address, change]
  a_lot:
    - a lot|lots|a bunch|a ton|tons|a million|a billion|a load|loads|heaps|a heap|much|so much|very much|so very much
    - so so much|ever so much|kindly|again|once again|once more|as always|anyway|anyways|though|too|all the same
    - big time|a whole lot|a whole bunch
  talking:
    - talking
    - chatting
    - speaking
    - conversing
    - working
    - talk
    - chat
    - speak
    - converse
    - meet
    - meeting
    - connect
    - connecting
    - hear from
    - hearing from
    - doing business
  need:
    - need
    - needed
    - want
    - wanted
    - require
    - required
    - will need
    - will be needing
    - am needing
    - was looking for
    - am looking for
    - came for
    - have
    - had
    - can think of
  more_help:
    - "[any] [more|further|other|additional|else] [of] [your] (<aid>|questions|question|requests)"
    - anything [else|more|further]
    - any more|anymore|more
  anything:
    - "[any] [other|more|further|additional] (questions|question|concerns|help|assistance|information|support|needs|issues) [or concerns]"
    - anything|something|anything else|something else|anything more|anything further|anything at all
  you_need:
    - you (need|want|have|require|think of|would like|ever need|ever have) <anything>
    - <anything> (comes up|arises|arise|come up|changes|pops up)
    - you [ever] need (<us>|a hand)
    - there is <anything> (<we> can (do|help [you] with|assist [you] with) [for you]|you need)
    - <we> can (help|assist) [you] [further|with <anything>]
    - <we> can be of [any] [further|more] (help|assistance|service)
    - needed
  contact:
    - (call|text|message|email|tell|ping|ask) <us>
    - let <us> know|reach out|reach back out|ask|write|call|text|message|email|contact <us>|get in touch|come back|holler|shout
    - drop <us> a (line|note|message)
    - give <us> a (call|shout|ring)|reach out to <us>
  fast: ["[so|that|this|really|very] (fast|quickly|quick|promptly|soon|clearly|well|patiently|thoroughly)", right away, on such short notice]
  solved:
    - (fixed|solved|sorted|did|cleared|clears|answers|answered|explains|settles|resolved) (it|that|things|everything|the (problem|issue)|my (problem|issue|question)) [up|out]
    - did the (trick|job)|does the trick|worked [perfectly|great|like a charm]
  pause:
    - "[just|wait|give <us>|hold on|hang on] (a|one|1|two|2|a few|a couple|a couple of|5|10) [quick] (sec|secs|second|seconds|moment|moments|minute|minutes|min|mins|mo) [please]"
    - hold on|hang on|hold up|brb|be right back|bear with <us>|^ sec
  belonging:
    - (my|the|our|his|her) [<thing>] (<thing>|account|number|id|password|code|receipt|invoice|email|order|address|bill) [number]
    - it
    - that
    - them
    - a pen
  fetch:
    - (find|check|look for|look up|look at|pull up|dig out|dig up|locate|fetch|check with) <belonging>
    - (get|grab|ask|open|charge) (it|a pen|my [<thing>] (<thing>|id|receipt|number))
  busy:
    - "[i] (got to|need to|have to) (<thing>|take|let|finish) [the|my|this] [<thing>] [down|out|in|up]"
    - "[i am] (looking|pulling) (it|that) up"
    - "[i am] [just|still] (looking for|looking up|grabbing|getting|finding|checking|checking with|pulling up|digging out|fetching|asking|opening|searching for|trying to find) <belonging> [up|out|now]"
    - "[while] (i|let me|[i] (need|have|got) to|i will|[i am] going to) [go|just] <fetch> [up|out|real quick|first]"
    - "[i am] [just|still] (driving|parking|checking|looking|logging in|pulling over|on (a|another) call|on the (phone|other line)|in a meeting|with a (customer|client|patient))"
    - (someone|somebody) [is] at the door
    - (it|<belonging>) is (loading|restarting|rebooting|booting|upstairs|downstairs|in (the|my) [other] (car|room|bag|purse|wallet))
  team:
    - "[the|our|my|a|your] [<thing>] (team|teams|manager|colleague|colleagues|staff|office|specialist|supervisor|department|teammate|agent|owner|landlord|technician|representative)"
    - a (member of|person from|person on) (the|our) [<thing>] team
    - someone (from|on|in) (the|our) [<thing>] (team|office)
    - management|maintenance|billing|support|leasing|them|someone|somebody|a team member|one of our <thing>
  will:
    - will|shall|am going to|are going to|is going to|will be sure to|will make sure to|promise to|plan to|should
    - will definitely|will personally|will also|will then
  promiser: [i, we, they, he, she, <team>, ^, and]
  come_back:
    - (get|getting|come|circle|report|check|be|write|call|text) back [to you|with you]
    - (follow|following) up [with you]
    - (be|get) in (touch|contact) [with you]
    - (reach|reaching) [back] out [to you]
    - (let you know|keep you (posted|updated|informed|in the loop)|touch base|revert)
    - (update|updating|contact|contacting|call|calling|notify|email|text|message|ping|inform|phone) you [back]
    - (have|get|send|give|share) [you] (an|the|more|a) (answer|update|response|call|details) (for you|by|<day>|soon|shortly|as soon|once|when|within)
    - (respond|reply) [to you] (by|<day>|soon|shortly|as soon|once|when|within)
  soon:
    - as soon as <we> (can|hear back|hear|know|know more|have (an answer|an update|more|news))
    - (once|when|the moment) (<we>|they) (hear back|hear|know|know more|reply|respond|confirm|have (an answer|an update|more|news))
    - with (an answer|an update|more|details)
    - soon|shortly|asap|as soon as possible
  messaging:
    - texting|messaging|emailing|contacting|writing|writing to|mailing|bothering|spamming|harassing|pestering|bugging
    - reaching out|reaching out to|calling and texting|calling or texting|following up
  message: [text, message, email, e mail, contact, write to, write, bother, spam, call or text, reach out to]
  messages:
    - texts|text messages|messages|emails|e mails|mail|sms|notifications|reminders|alerts|newsletters|newsletter|spam|marketing
    - promotions|communications|communication|follow ups
  list:
    - "[your|the|this|all|all your|any] [mailing|email|text|texting|contact|marketing|call|sms|distribution] (list|lists|database)"
    - "[your|these|all|all your|future] <messages>"
  my_contact: [me, us, my (number|phone number|email|email address|name|contact|details|info), this number]
  person:
    - human|human being|person|real person|live person|actual person|agent|live agent|representative|rep|operator|manager
    - supervisor|someone|somebody|someone real|staff|staff member|employee|customer service|customer support|support|people
    - humans|advisor
  angry:
    - angry|furious|frustrated|annoyed|upset|mad|livid|pissed|disappointed|unhappy|irritated|disgusted|outraged|fed up|sad
    - depressed|miserable|stressed|overwhelmed|devastated|heartbroken|crying|scared|anxious|exhausted|hurt
  awful:
    - useless|ridiculous|unacceptable|terrible|awful|horrible|pathetic|outrageous|absurd|infuriating|frustrating|annoying
    - stupid|garbage|trash|a joke|a scam|bullshit|disgusting|disappointing|incompetent|worthless|the worst|a nightmare
    - unhelpful|rude|insane
  somebody: [i, he, she, they, we, someone, somebody, my <word>, a <word>, the <word>]
  room:
    - apartment|house|home|unit|kitchen|building|bathroom|basement|room|bedroom|garage|hallway|floor|ceiling|stove|oven|place
    - car|roof|outlet|dryer
  medicine:
    - pills|tablets|meds|medication|medications|medicine|painkillers|pain killers|capsules|antidepressants|sleeping pills|prescription|insulin
    - tylenol|advil|ibuprofen|aspirin|paracetamol|acetaminophen|xanax|oxy|oxycodone|percocet|vicodin|valium|ambien|benadryl|fentanyl|opioids
  swallowed: [took, taken, swallowed, ate, eaten, downed, drank, popped, got into, take, taking]
  many:
    - too many|too much|way too many|way too much|all|a bunch|a handful|a lot|lots|loads|dozens|a dozen|a ton|the rest
    - "[a|an|the|my|his|her|half a|half the] [whole|entire|full] (bottle|box|pack|packet|jar)"
    - (10|11|12|13|14|15|16|18|20|24|25|30|35|40|45|50|60|70|80|90|100|fifteen|twenty|thirty|forty|fifty)
  patient:
    - he
    - she
    - they
    - baby
    - mom
    - mum
    - mother
    - dad
    - father
    - wife
    - husband
    - son
    - daughter
    - child
    - kid
    - toddler
    - friend
    - grandma
    - grandpa
    - brother
    - sister
    - partner
    - roommate
    - someone
    - somebody
    - man
    - woman
  provider:
    - provider|vendor|supplier|company|firm|agency|contractor|installer|carrier|insurer|lender|broker|realtor|dealer|dealership|shop|venue|solution
    - tutor|teacher|coach|trainer|school|daycare|sitter|nanny|gym|studio|salon|dentist|doctor|clinic|therapist|vet|lawyer|attorney|accountant
    - plumber|electrician|roofer|mechanic|gardener|landscaper|cleaner|mover|movers|painter|builder|photographer|caterer|designer
es:
  muy: [muy, super, tan, bien, realmente]
  bueno:
    - buen|buena|bueno|buenas|buenos|lindo|linda|bonito|bonita|excelente|feliz|gran|maravilloso|maravillosa|estupendo|estupenda
    - hermoso|hermosa|agradable|fantastico|genial|bendecido
  rato: [dia, tarde, noche, semana, fin de semana, finde, viaje, jornada, resto del dia, resto de la semana, estancia, mañana]
  te: [te, le, les, os, lo, la, se lo, te lo]
  el: [el, la, los, las, tu, su, tus, sus, toda la, toda tu, toda su, todo el, vuestra, esta, este, esa]
  ahora: [por ahora, por el momento, por hoy, de momento, ahora, hoy, por lo pronto, ahorita, en este momento]
  motivo:
    - todo|eso|tanto
    - <el> [gran|amable|rapida|pronta|valiosa] (<thing>|ayuda|informacion|llamada|cita|reserva|direccion)
    - (ayudar|ayudarme|ayudarnos|avisar|avisarme|responder|contestar|confirmar|aclarar|aclararlo|escribir|escribirnos|contactarnos|comunicarse|atenderme|preguntar|llamar|esperar|informarme|explicar|revisar|elegirnos) [con nosotros]
  algo:
    - (alguna|cualquier|otra|alguna otra|cualquier otra|mas) (duda|dudas|pregunta|preguntas|consulta|cosa|ayuda)
    - algo|algo mas|cualquier cosa|cualquier otra cosa|ayuda|dudas|preguntas
  avisar:
    - no (dudes|dude|duden) en (escribir|escribirme|escribirnos|contactarnos|contactarme|preguntar|avisarme|avisarnos|llamar|llamarnos|consultarnos|decirmelo|comunicarse|comunicarte)
    - me dices|me dice|me avisas|me avisa|avisame|aviseme|avisenos|avisanos|escribeme|escribame|escribenos|escribanos|dime|digame|hazmelo saber|hagamelo saber
    - aqui (estoy|estamos|estare)|(estoy|estamos) aqui
  ayudar: [ayudar, ayudarte, ayudarle, ayudarlo, ayudarla, ayudarles, servirle, servirte, asistirle, atenderle, atenderte]
  pausa:
    - "[dame|deme|espera|espere|esperame|permiteme|permitame|solo] un (momento|momentito|segundo|segundito|minuto|minutito|seg|rato|ratito|toque) [por favor]"
    - (espera|espere|esperame|espereme|aguanta|aguantame) [tantito|un poco|un poquito]
  ocupado:
    - "[que] [lo|la] (estoy buscando|busco|voy por|voy a buscar|dejame buscar|deja busco|reviso|estoy revisando) [(mi|mis|el|la|los|las) (<thing>|numero) [de <thing>]]"
    - "[que] (estoy (manejando|conduciendo|en una (llamada|reunion|junta))|tocan la puerta|dejame (buscarlo|buscarla|ver|revisar))"
  equipo:
    - (el|al|nuestro|mi|a nuestro|un|a un|del) (equipo|gerente|encargado|compañero|asesor|agente|departamento|supervisor|tecnico) [de <thing>]
    - la oficina|alguien|alguien del equipo
  pronto:
    - (en cuanto|cuando|tan pronto como|apenas) (tenga|sepa|tengamos|sepamos|respondan|me respondan) [una respuesta|respuesta|noticias|novedades|algo]
    - pronto|en breve|lo antes posible|cuanto antes
  mensajes: [mensajes, correos, textos, sms, emails, notificaciones, publicidad, promociones, recordatorios, spam]
  persona:
    - persona|persona real|humano|ser humano|agente|asesor|asesora|representante|operador|operadora|gerente|supervisor
    - encargado|encargada|alguien|ejecutivo
  enojado:
    - enojado|enojada|molesto|molesta|furioso|furiosa|harto|harta|frustrado|frustrada|enfadado|enfadada|decepcionado
    - decepcionada|indignado|indignada|triste|deprimido|deprimida|cansado de|cansada de
  dejen: [deja, deje, dejen, dejad, para, pare, paren, dejar, dejes, basta]
  medicina: [pastillas, pildoras, medicamentos, medicinas, tabletas, capsulas, somniferos, calmantes, paracetamol, ibuprofeno, aspirinas, insulina]
fr:
  messages: [messages, sms, textos, mails, emails, e mails, courriels]
de:
  nachrichten: [nachrichten, sms, mails, emails, e mails, werbung, newsletter]
pt:
  mensagens: [mensagens, mensagem, sms, emails, e mails, propaganda, notificacoes]
