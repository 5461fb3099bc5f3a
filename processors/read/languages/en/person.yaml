# What a person's message can say beyond its class.
sets:
  messaging:
    - texting|messaging|emailing|e mailing|contacting|writing|writing to|mailing|bothering|spamming|harassing|pestering|bugging
    - reaching out|reaching out to|calling and texting|calling or texting|following up
  message: [text, message, email, e mail, contact, write to, write, bother, spam, call or text, reach out to]
  messages:
    - texts|text messages|messages|emails|e mails|mail|sms|notifications|reminders|alerts|newsletters|newsletter|spam|marketing
    - promotions|communications|communication|follow ups
  reaching: [<messaging>, calling, phoning, whatsapping, "sending [me|us] <messages>"]
  reach: [<message>, call, phone, mail, whatsapp]
  channel: [text, text message, sms, email, e mail, mail, phone, whatsapp, telegram, messenger, slack, instagram, discord, viber, wechat, imessage]
  by_channel: ["(by|via|on|over|through) <channel> [[(, [by|via|on] <channel>)+] (, (and|or) [by|via|on] <channel>)+]", by any means, (in|on|through) any (way|channel|form)]
  sent_things: [<messages>, calls, phone calls, whatsapps, whatsapp messages]
  list:
    - "[your|the|this|all|all your|any] [mailing|email|e mail|text|texting|contact|marketing|call|sms|distribution] (list|lists|database)"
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
  somebody: [i, he, she, they, we, someone, somebody, "my <word>", "a <word>", "the <word>"]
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
  patient: [he, she, they, baby, mom, mum, mother, dad, father, wife, husband, son, daughter, child, kid, toddler, friend, grandma, grandpa, brother, sister, partner, roommate, someone, somebody, man, woman]
  provider:
    - provider|vendor|supplier|company|firm|agency|contractor|installer|carrier|insurer|lender|broker|realtor|dealer|dealership|shop|venue|solution
    - tutor|teacher|coach|trainer|school|daycare|sitter|nanny|gym|studio|salon|dentist|doctor|clinic|therapist|vet|lawyer|attorney|accountant
    - plumber|electrician|roofer|mechanic|gardener|landscaper|cleaner|mover|movers|painter|builder|photographer|caterer|designer

corrections:
  - ^ [oh|no|ok|sorry|wait] actually , (no|wait|not|make|change|let us|can (we|you) (do|make|change)|i (meant|mean|would rather|prefer|changed)|it is|it should|cancel|do not|never mind|<day>|<number>)
  - (i|we) meant
  - ^ [no|sorry] i mean
  - (scratch|strike|ignore|disregard|forget) (that|this|my last|the last|what i said|my previous|the above)
  - (never mind|nevermind)
  - (changed|change) my mind
  - ^ [no|sorry|wait|oh] make (it|that) (<day>|<number>|for|a|an|the)
  - ^ (correction|typo|oops|whoops|my mistake|my bad)
  - ^ (no , wait|wait , no)
  - ^ (no|sorry) , (not (<day>|<number>|that one|the)|i said|<day> not|<number>+ not)
  - (<day>|<number>) , not (<day>|<number>)
  - (<day>|<number>|that|it|one) instead $
  - on second (thought|thoughts)
  - sorry , wrong (day|date|time|number|address|one|unit)

declines:
  - (not|no longer) [really|at all|very] interested
  - (no longer|not) (looking|in the market|searching|moving) (anymore|any more|any longer|$)
  - no longer (looking|searching|need (it|this|a|an|the|one))
  - (lost|no) interest $
  - (found|signed|chose|picked|bought|rented|leased|booked|went|going|gone|decided) ... (elsewhere|somewhere else|someplace else)
  - (found|signed|chose|picked|went with|going with|go with|gone with) [a lease (at|with|on)] (another|a different|some other) (place|apartment|company|provider|home|property|option|vendor|one|unit|house|direction)
  - (found|went with|going with|hired) (someone|something|somebody) else
  - already (found|signed|bought|rented|leased) (a|an|one|another|something|somewhere)
  - (we|i) found a (place|home|house) [already] $
  - (i|we) (will|am going to|are going to|will have to|have to) pass [on (this|that|it)] ($|thanks|thank|for)
  - decided (not to|against)
  - (it|this|that) is not for (me|us)
  - thanks , but no thanks
  - (went|gone|going|decided to go|signed|signed up|booked) with (another|a different|a competitor|some other|a cheaper) [<thing>] [<thing>] ($|thanks|thank|already|instead|sorry|so)
  - (hired|enrolled (at|in|with)) (another|a different) [<thing>] <thing>
  - (found|chose|chosen|picked|using|use|switched to|went to) (another|a different|a new) [<thing>] <provider>
  - already (have|got|hired|use) (a|an|another|our own|my own) [<thing>] <provider> ($|thanks|thank|sorry|so)
  - (booked|signed|signed up|working|gone) with (someone|somebody) else
  - (do not|no longer) need (your services|the service|a <thing> (anymore|any more))
  - (going|go|went) in (another|a different) direction
  - (not|will not) [be] (moving forward|going ahead|proceeding|going forward) ($|with|thanks|thank|at this)
  - not (a|the) (good|right) fit

upset:
  - (am|are|feel|feeling|getting|been|was|makes me|making me) [<very>] [<very>] <angry>
  - (^|so|very|really|extremely) (frustrated|annoyed|upset|disappointed|angry|furious|pissed|frustrating|annoying|disappointing)
  - (this|that|it|you|service|bot|guys|company|app) (is|are|was|has been) [<very>] [getting|completely|fucking] <awful>
  - ^ [<very>] (useless|ridiculous|unacceptable|pathetic|terrible|unbelievable|ugh)
  - (terrible|awful|horrible|worst|poor|useless|stupid|dumb) (service|customer service|experience|bot|company|support|day|assistant)
  - (i hate|sick of|sick and tired|tired of (this|you|waiting|being)|fed up|had enough|had it with|pissed off|pissing me off)
  - (fuck|fucking|wtf|bullshit|goddamn|damn it|dammit|screw you|screw this|shut up|go to hell|piss off|idiot|idiots|moron|asshole|ffs)
  - (you|this|it) (suck|sucks)
  - (thanks|thank you) [<a_lot>] , for [absolutely|a whole lot of] (nothing|wasting|ignoring|ruining|screwing|messing up|lying|ghosting|not (helping|listening|caring|showing))
  - (no thanks to you|(some|fat lot of) help you (are|were|have been) $)
  - (waste of|wasting|wasted) [my] (time|money)
  - not (happy|impressed|acceptable|ok with)
  - (no help|not helping|not listening)
  - (file|make|filing|lodge) a complaint
  - (sue you|my lawyer|legal action|report you)
  - how many times (do|have|must) i

wants_human:
  - (talk|speak|chat|talking|speaking) (to|with) [a|an|the|your|some|another] [real|live|actual] <person>
  - (connect|transfer|put|pass|escalate|switch|forward|hand) (me|us|this) [through|over|in touch] (to|with) [a|an|the|your] <person>
  - (need|want|get me|give me|like|prefer|demand|get|have) (a|an|the|your) [real|live|actual] (human|representative|rep|operator|supervisor|agent)
  - (need|want|get me|give me|like|prefer|is there|get|reach) (a|an|any) (real|live|actual) (person|human|agent)
  - (get me|want|need) (a|the|your) (manager|person) ($|please|now|to)
  - ^ [a] [real|live] (human|agent|representative|rep|operator|manager|supervisor|customer service) [please|now] $
  - ^ [a] (real|live) person [please|now] $
  - (have|can|could|need|want) (someone|somebody|a person|a human) [to] [please] (call|phone|ring|contact) me
  - (is there|any) [a|any] (human|humans) (there|available|here|i can|around)
  - (do not want to|tired of|done|sick of|stop) (talk|talking|speak|speaking|chat|chatting) (to|with) (a|an|this|the) (bot|robot|machine|ai|computer|chatbot)
  - (someone|somebody|anyone|anybody|person|human|agent|manager) [real|live|there|else|available] [that|who] (i|we) (can|could|may) (talk|speak|chat) (to|with)
  - (is there|get me|want|need|give me) (someone|somebody|anyone|anybody) (real|human|alive|live)
  - (real|live|actual) (person|human|people) (please|now|to (help|call|talk|look))
  - (rather|prefer to|like to|want to) deal with (a|an) [real|live|actual] (person|human)
  - (put|get) (a|an|your|the) [real|live|actual] (person|human|manager|agent) on
  - (can|could) (a|an) [real|live|actual] (person|human) [please] (help|look|take over|answer|reply|respond)
  - (no more|enough with the|enough of the|not a|not the) (bot|bots|robot|robots) , (please|i (want|need))
  - (talk|speak) (to|with) (whoever is|the person|someone) in charge
  - (talk|speak) (to|with) (the|a|your) (owner|receptionist|front desk|boss|team member|member of staff)
  - (get|find|give) me (someone|somebody) (who|that|else|$)
  - (connect|transfer|put) (me|us) [through] (to|with) (the|your) (front desk|reception|office|team|owner|boss)
  - (someone|somebody|a person) (from|on|in|at) (your|the) (team|office|staff|company) [please] (call|phone|ring) me
  - (are|is) there (any|a|an) [real|actual] (human|humans|people) (working|there|here|$)
  - ^ (agent|human|representative|operator)+ [please] $
  - ^ [please|just] transfer me [please|now] $
  - (want|need) (a|an) [real] (person|human) , not (a|an|this)

danger:
  - (kill|killing|hurt|hurting|harm|harming|cut|cutting|hang|hanging|shoot|shooting) (myself|himself|herself|themselves)
  - (suicide|suicidal|self harm|self harming|unalive|overdose|overdosed|overdosing|kms)
  - (end|ending|take|taking) (my|his|her) [own] life
  - (end|ending) it all
  - (want to|going to|ready to|wish i could|rather) [just] die
  - (do not|no longer) want to (live|be alive|exist|wake up|be here anymore|go on)
  - (wish i (was|were) dead|better off dead|better off without me|no reason to live|nothing to live for|not worth living|no point in living|can not go on|wish i had never been born)
  - (took|swallowed|taken|take) (too many|all my|all the|all of my|a bottle of|a whole bottle of) [sleeping] (pills|tablets|meds)
  - (jump|jumping) (off|from) (a|the|my) (bridge|roof|building|balcony)
  - (smell|smells|smelling|smelled|smelt) [of|like] [a|some|strong|natural|something] (gas|smoke|burning|rotten eggs|propane)
  - (gas|propane|burning) (leak|leaking|is leaking|smell|odor|odour)
  - (leaking gas|carbon monoxide)
  - (co|co2|smoke|fire|gas) (alarm|detector|alarms) [is|are|keeps|just|has been] (going off|went off|sounding|ringing)
  - co (alarm|detector) [is|keeps] beeping
  - ((is|are|was|caught|set|it|<room>) on fire|^ on fire|caught fire|catching fire|in flames|burning down)
  - (there is|is|see|have|started) a fire
  - (^ fire $|fire in (the|my|our)|(kitchen|house|electrical|grease) fire)
  - (smoke|flames|sparks) [is|are] (coming|pouring|everywhere|filling|shooting)
  - (full of|filling with|filled with|filling up with) (smoke|water|gas)
  - (is|are|keeps) sparking
  - (flooding|flooded|a flood in)
  - (pipe|pipes|main|heater) [has|just] (burst|exploded)
  - (burst pipe|water everywhere|water [is] (pouring|gushing))
  - (ceiling|roof|wall|floor|balcony) [is|has|just] (collapsed|collapsing|caving in|caved in)
  - (can not|not|barely|hardly|trouble|difficulty|stopped|struggling to|hard to) (breathe|breathing)
  - (chest (pain|pains|hurts)|heart attack|having a (stroke|seizure)|unconscious|not waking up|will not wake up|anaphylaxis|anaphylactic|electrocuted|severe allergic reaction|throat is (closing|swelling))
  - (is|am|are|keeps|will not stop|still) (bleeding|choking|drowning|seizing)
  - (bleeding (badly|heavily|a lot)|(he|she|someone|just|has) (collapsed|passed out))
  - (he|she|baby|mom|dad|wife|husband) is unresponsive
  - (fell|fallen) ... can not (get up|move)
  - (swallowed|drank|ate) [some] (bleach|poison|a battery)
  - (call|called|calling|need|send|get) [an|the] (ambulance|911|paramedics|fire department)
  - (this is|it is|have|having) (an|a medical) emergency
  - (going to|will|threatening to|threatened to|trying to|tried to|wants to|want to) (kill|stab|shoot|strangle|hurt) (me|us|him|her|them|you|someone|my)
  - (he|she|they|husband|wife|boyfriend|girlfriend|partner|dad|father|mom|mother|ex|someone|neighbor|roommate|stepdad) [is|keeps|just|has been] (hit|hits|hitting|beat|beats|beating|attacked|attacking|choked|abusing|abuses|threatening|threatened|stalking|hurting|hurts) (me|us|my)
  - (has|with|pulled|holding|waving) a (gun|knife|weapon)
  - (breaking|broke|broken|trying to break) (into|in to) (my|the|our) <room>
  - (someone|somebody) [is] (breaking in|broke in|trying to break in|in my (house|apartment|home))
  - (intruder|gunshots|gunfire|active shooter|domestic violence|raped|assaulted|kidnapped|being abused|been (shot|stabbed))
  - (i am|we are|life is) in danger
  - (do not feel safe|am not safe|fear for my life|afraid for my life|scared for my life)
  - (trapped|stuck) in (the|an) (elevator|lift)
  # Indirect: last goodbyes, being a burden, preparations, symptoms, and fear of someone.
  - (goodbye|bye|farewell) , (forever|cruel world)
  - (this is|writing|wrote|written|left) (my|a) (last|final) (goodbye|goodbyes)
  - (wrote|written|writing) [my|a] goodbye (note|notes|letter|letters)
  - (will not|not going to) be (around|here|alive|a burden) (much longer|for much longer)
  - (will not|never) (have to|need to) (worry about|deal with|put up with) me (anymore|any more|much longer)
  - (nobody|no one|noone) (would|will) [even] (miss me|(notice|care) (if|when) i (am|was|were) (gone|dead)|(notice|care) if i (died|disappeared))
  - (i am|feel like) [just|such] a burden (to|on) (everyone|everybody|my family)
  - (sleep|asleep) and (never|not) wake up $
  - (want to|wish i could) [just] (disappear|sleep) forever
  - (done with|tired of|giving up on|given up on) (life|living|being alive) ($|anymore|and|thanks|bye|goodbye)
  - (no|any|the) point (in|of|to) (going on|being alive|life|living) [anymore] $
  - (have|got) the (pills|rope|noose) (ready|in my hand|in front of me|lined up)
  - (face is drooping|slurring (his|her|my) (words|speech)|(lips|face|he|she|baby) (is|are) (turning|going) blue|(coughing|throwing|vomiting) [up] blood|chest (is|feels) [<very>] tight|pressure in my chest)
  - (can not|will not) wake (him|her|the baby) [up]
  - (afraid|scared|terrified) (to go home|(he|she|they) (will|is going to|are going to|might) (hurt|kill|find|hit) (me|us))
  - (someone|somebody|a man|a stranger) is (following me|trying (my|the) door)
  # Medical emergencies.
  - <swallowed> [like|about|maybe|over] <many> [of] [my|the|his|her|their|those|these] [<word>] <medicine>
  - (took|swallowed|downed) (the|a|an|my) (whole|entire) bottle ($|and|thanks|bye|goodbye|last|an)
  - (swallowed|drank|ate|ingested|drunk) [some|a|an|the|my] [<word>] (bleach|poison|battery|batteries|antifreeze|detergent|cleaner|magnet|magnets|chemicals|pod)
  - (od ed|oded|poisoned|poison control)
  - <patient> [has|have|just|suddenly] (collapsed|fainted|passed out|blacked out|went limp|stopped moving)
  - i [just] (fainted|collapsed|blacked out)
  - (going to|about to|might) (pass out|faint|black out)
  - <patient> is (not (moving|conscious|waking)|limp|unresponsive|not responding and)
  - (no|not have a|not find a|not feel a) (pulse|heartbeat)
  - (bleeding|blood) [just|still] (will not|does not|has not|is not|not) (stop|stopping|stopped)
  - (not stop [the] bleeding|(losing|lost) [a lot of|so much|too much] blood|blood everywhere|(so much|a lot of|lots of|gushing|spurting) blood|bleeding (out|everywhere|so much)|heavy bleeding)
  - (can not (catch my breath|get [any|enough] air|swallow)|short of breath|shortness of breath|gasping|asthma attack|suffocating)
  - (pain|pains|tightness|pressure) in (my|his|her|the) chest
  - (chest (tightness|pressure|is hurting|is killing me)|crushing chest|cardiac arrest)
  - (having|had|has|have) (a|an|another) [bad|severe|serious] (allergic reaction|seizure)
  - (throat|tongue|lips|face) (is|are|feels|feel|keeps|started) [like it is] [all|really] (closing|swelling|tight)
  - (used|need|needs|using) (my|his|her|an|the) (epipen|epi pen|narcan) ($|now|and|but)
  - (convulsing|convulsions|had a stroke|face (drooping|droops)|speech is slurred|slurred speech)
  - (can not (feel|move)|lost feeling in) (my|his|her) [left|right] (arm|arms|legs|leg|side|face)
  - (arm|side|face) (is|went|has gone|feels|is going) numb
  - (hit by a (car|truck|bus)|cut (my|his|her) (wrist|wrists)|slit my|badly (burned|burnt|hurt|injured)|(hit|cracked) (his|her|my) head)
  - <patient> (got into|ate|swallowed) (my|the|some|our) [<word>] <medicine>
  - (chest|heart) (<very>|still) (hurts|aches)
  - (fell|fallen|crashed|hit) ... (is not|not) (moving|responding|waking)
  - (feel|feeling) [<very>] faint

not_danger:
  - die (for (a|an|that|some|those)|(of|from) (embarrassment|laughter|boredom|shame)|laughing|on (this|that) hill)
  - live ((in|on|at|with|by|without) (a|an|the|that|my|<number>|<thing> $|this (area|building|neighborhood|city|unit|apartment))|near|there|next|so|too|that|far|close|downtown|alone|upstairs|downstairs|above|below)
  - wake up (early|at|so|too|before|that)
  - go on (a|an|the|that|vacation|<day>|<number>)
  - (you are|you guys are|team is|market is|he is|she is|was|deals are) on fire
  - (fire|flood) (pit|place|drill|sale|insurance|extinguisher|escape|station|zone|code|marshal|inspection|stick|tv|sign)
  - (flooded|flooding) (with|my inbox|my phone|me with|insurance)
  - (inbox|market) [is|was] flooded
  - (have|has|install|installed|test|replace|include|with|need|is there) [a|an|the|any] [new|working] carbon monoxide (detector|detectors|alarm|alarms) ($|in|installed|and)
  - carbon monoxide (detector|alarm) (battery|batteries|inspection|test|needs)
  - (suicide (squad|prevention|doors|mission)|(career|political|social|financial) suicide)
  - (gave|give|giving) me a heart attack
  - (nearly|almost) had a heart attack
  - (killing|kill) myself (laughing|trying|working)
  - (cut|cutting) myself (some slack|off|short|a)
  - (shoot|shooting) (myself in the foot|(me|us|him|her|them|you) (a|an|the|over))
  - (boss|price|prices|rent|commute|heat|this|that|it) [is|are] (going to|will) (kill|hurt) (me|us|my)
  - kill me , (lol|haha|lmao)
  - (hit|hitting|beat) (me|us) (up|back|to|with a (fee|charge|bill|late))
  - (hurt|hurting|hurts) my (credit|score|chances|application|feelings)
  - (do not|did not|no|not|never) (smell [any]|a|any) (gas|smoke|fire)
  - no (gas leak|gas smell|flooding|chest pain)
  - (not|never) (suicidal|going to (hurt|kill) myself)
  - (if|in case) (there is|i have|it is|we have) (a fire|an emergency|a gas leak)
  - (bleeding|drowning) (money|cash|edge|in (work|debt|emails|paperwork|bills|homework))
  - (girl|man|sex|world) on fire
  - (passed out (flyers|the|on the couch)|<number> kms)
  - (take|taking) (<number>|all) [of] [my|the] [<word>] <medicine> (a day|per|daily|every|with|at|in the|before|together|as)
  - (took|taken|taking) all [of] (my|the) [<word>] <medicine> (as (prescribed|directed)|on time|this morning|today|with (me|food)|and need)
  - <number> (mg|milligrams|ml|units) [of] <medicine>
  - (seizure|allergic reaction|stroke) ((last|a) (year|month)|[<number>|a few] years ago|as a (child|kid)|in the past|once|before $)
  - (no|without|never had [a|an]) (shortness of breath|allergic reaction|seizure|heavy bleeding|chest tightness)
  - blood (work|tests|test|draws|pressure|sugar|results|samples)
  - (colour|color|ink|dye|paint) (is|keeps) bleeding

exceptions:
  - (not|never) [really|that|so|very|too] <angry>
  - (do not|no) (need|want|have) to (talk|speak|chat) (to|with) [a|an|the] [real|live] <person>
  - (do not|no) (need|want|need for) (a|an) [real|live] (human|agent|person|representative|manager)
  - (am i|was|been|already|just) (talking|speaking|chatting) (to|with) [a|an|the|your] [real|live|actual] <person>
  - (i have|we have) (a|an) (agent|rep|representative|supervisor)
  - (talk|speak|check) (to|with) (someone|somebody|people) (at home|in my family|first)
  - not interested in ... , (but|just|only|i want|i need|what about|show me)
  - (not|never) (said|saying|that) (i am|i was|we are) not interested
  - (i hate to|fucking (<good>|love))
  - (do not|never) (ignore|forget|disregard) (that|this)
  - (do not|never) (start|resume|subscribe|text|message|sign)
  - (means that|it means|which means|this means|that means|error <number> means)
  - ^ no , not (today|tonight) ($|thanks|thank)
  # An addition takes nothing back.
  - <number> (more|other|last|final|quick|further|extra) [quick] (question|questions|thing|things|request|item)
  - <number> (question|questions|thing|things) $
  - meant to (ask|add|mention|check|also|include|tell you)
  - (oops|whoops|my bad|my mistake) , [i] [almost] (forgot|also|and|one more|another)
  - (do not|never|not) (forget|ignore) (that|this)
  - (another|a different) [<thing>] (time|day|date|slot|size|color|colour|way|route|flight|seat|room|card|email|browser|link|typo|bug|one|device|phone|computer|name|plan|photo)
  - it is ... (too|as well|also) $
  - <day> (are|is|do|does|will) (you|there)

opt_outs:
  - (stop|quit|cease) <messaging> (<my_contact>|$|please|now|thanks|and|or|already)
  - (stop|quit|cease) (sending|with) [me|us] [these|the|your|all|all these|any|any more|those|so many|this] <messages>
  - (stop|quit) sending (me|us) (stuff|things|this|these|anything|shit|crap)
  - (stop|end|cease|cancel|discontinue|turn off) (these|all|all these|your|all further|further|all future|the) (texts|text messages|messages|emails|sms|communication|communications|contact|spam)
  - ^ [please] stop (texts|messages|emails|e mails|spam)
  - ^ [please] (stop|cancel|end) (texts|text messages|emails|e mails) [(and|or) (<sent_things>|email)] ($|please|thanks)
  - cease and desist [all] (communication|communications|contact)
  - enough [with] (the|these|your) (texts|text messages|emails|spam) ($|please|already)
  - (^|please) (do not|never) [ever] (reach out|send (me|us) anything) (again|anymore|ever again) ($|please|thanks)
  - (^|and|please) do not (text|email|e mail) [me|us] either
  - (do not|never) [ever] <message> (me|us|this number) [again|anymore|any more|ever again|any further] ($|please|thanks|thank|or|and|i)
  - (do not|never) [ever] (text|message|email|contact) (again|anymore)
  - ^ do not (contact|text) $
  - (do not|never) send (me|us) (any more|anymore|more|these|any further|any|further) (<messages>|$)
  - (do not|no longer) (want|wish|need) [to (receive|get)] (any more|anymore|more|these|your|any further|further|any|those) [of (these|your)] <messages>
  - (do not|no longer) (want|wish) to (be (contacted|texted|messaged|emailed)|hear from you|(receive|get) <messages>)
  - (do not want you|want you to stop) (<messaging>|to <message>)
  - no (more|further) (<messages>|texting|contact)
  - (take|remove|delete|drop|get) <my_contact> (off|from|off of|out of) <list>
  - (remove|unsubscribe) (me|us) ($|please|now|thanks)
  - (remove|delete|lose|forget) (my|this) (number|phone number) ($|please|now|thanks|and)
  - take me off $
  - (^|please|want to|like to|wish to|need to) (unsubscribe|opt out) [me|us] ($|please|now|thanks|(from|of) (<list>|this $|these $|everything|all $))
  - (opt (me|us) out|i am opting out|i opt out) ($|please|of <list>)
  - how (do|can) i (unsubscribe|opt out) $
  - (unsubscribe|opt) (me|us) (from|out of) <list>
  - leave (me|us) alone
  - (put|add) <my_contact> (on|to) (the|your) do not (call|contact|text) list
  - (revoke|withdraw) [my] consent
  - (i said|i told you to|i already said) stop $
  - ^ stop+ , (i said|i told you|[i am] not interested|wrong number|i do not want (this|these|any|them)|i never (signed|asked))
  - (wrong number|not interested|no thanks) , [please] (stop|unsubscribe) $
  - wrong number , [please] remove $
  # Requests that list channels. A match must cover the list, since that is where the names are read.
  - (stop|quit|cease) <reaching> [me|us] (, [and|or] <reaching> [me|us])+ ($|please|now|thanks|already)
  - (stop|quit|cease) <messaging> [me|us] <by_channel> ($|please|now|thanks|and)
  - (do not|never) [ever] <reach> [me|us] [(, <reach> [me|us])+] , (or|nor) <reach> (me|us) [again|anymore|any more|ever again] ($|please|thanks)
  - (do not|never) [ever] <message> (me|us) , (or|nor) <reach> [again|anymore|any more] ($|please|thanks)
  - (do not|never) [ever] <message> (me|us) [again|anymore] <by_channel> [again|anymore|any more] ($|please|thanks)
  - (no more|no further|(stop|end) (all|the|these|your|all these)|(stop|quit) sending [me|us] [these|the|your]|(do not|no longer) (want|send me) (any more|any|your|these)|(unsubscribe|remove|take|opt) [me] (from|off|out of) [all] [your|the]) <sent_things> [(, <sent_things>)+] , (and|or|nor) [the|your|no more] <sent_things> ($|please|thanks|from|anymore)
  - (take|remove|unsubscribe) <my_contact> (off|from|off of) [your|the|all] <channel> (and|or) <channel> (list|lists)

not_opt_outs:
  - (do not|never|not|did you|have you|did it|will not|did they|you would|did not want you to|do not want you to) [ever|just|suddenly] (stop|quit|unsubscribe|remove|take|opt|delete|lose|forget|leave)
  - (did not|do not|never) (want|mean|ask|meant|asked) to (unsubscribe|opt out|stop)
  - (i|we|he|she|they) (will|can|should|could) (stop|quit) <messaging>
  - (him|her|them|he|she|they|neighbor|ex|someone|people|scammers) [to|would|should] (stop|leave)
  - (you|they) (do not|never) (text|message|email|contact|send|write)
  - (got|get|getting|received|have|had|see|are|been) no (more|further) <messages>
  - <messaging> and (call|just call|start|book|fix|help|send|answer)
  - <messaging> (me|us) (at (work|night|<number>)|before|after|so (early|late)|during|on (weekends|<day>)|twice|the same)
  # The words of a footer.
  - you (no longer|do not) (want|wish) to (receive|get|hear) [... , [please] (unsubscribe|opt out)]
  - you (want|wish|would like) to (unsubscribe|opt out)
  - ^ unsubscribe , (manage|update|view|change) [your|email|my] (preferences|subscription|subscriptions|profile|in browser|online)
  - (preferences|privacy policy) , unsubscribe $

opt_ins:
  - (start|resume) (texting|messaging|emailing|contacting|sending) (me|us|again|messages|texts)
  - (^|please|you can|you may|ok to|feel free to) keep (texting|messaging|emailing|contacting|sending) (me|us|again|messages|texts)
  - (you can|you may|please|ok to|feel free to) (text|message|email|contact) (me|us) again
  - (opt|sign|add|put) (me|us) back (in|up|on|to)
  - (opt me in|resubscribe|re subscribe|subscribe me|opt back in)
  - (want|like) to (get|receive) [your|the] <messages> again
  - did not mean to (unsubscribe|opt out|stop|(say|text|send) stop)

# A complaint, a threat or a denial in the words of an opt-in.
not_opt_ins:
  - (why|who|if|when|unless|did you|not|never) ... (start|resume|keep|back|opt me in|subscribe|resubscribe|again)
  - (keep|start|<message>) [<reaching>] (me|us) [again] , and (i|we|you|see)

stop_keywords: [^ stop+ $]
carrier_keywords: [^ (stopall|stop all|unsubscribe|optout|opt out) $]
ambiguous_keywords:
  - ^ (cancel|end|quit|revoke|remove|td|unsub) $
  - ^ [please|just] , (stop+ [it|this] [now|already]|unsubscribe) , [please|thanks|thank you] $
  # People copy our instruction, or join a courtesy to the word.
  - ^ ((reply|text) stop|stop to (opt out|unsubscribe|stop|end|cancel|quit)|stop and) $
start_keywords: [^ (start|unstop|subscribe|optin|opt in) $]
resume_keywords: [^ (yes|resume) $]
