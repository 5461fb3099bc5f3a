# What a message of ours can say.
sets:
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

pleasantries:
  - (of course|absolutely|certainly|definitely|sure thing|not at all|you got it|will do|very well|as you wish|at your service|indeed|no rush|no hurry)
  - take (your time|all the time you need|as long as you need)
  - (whenever|when) you are ready
  - <we> (will be|am|are) [right|always|still] (here|waiting|standing by) ($|when|whenever|if)
  - <we> (will wait|can wait)
  - "[just|please] let <us> know [anytime] $"
  - (if|should|whenever) <you_need>
  - (questions|question|help|anything else) (about|with|regarding|on) <the> [<thing>] (<thing>|<gift>) $
  - <enjoy> [it|yourself|yourselves]
  - <enjoy> [the rest of] (the|your) (<thing>+|<gift>|call|visit|stay|order) [<period>]
  - have [a|an] [<very>] ((<wished>|special|rewarding)+ (<period>|<thing>|visit|stay)|fun) [(in|at|on|with|during|watching) (<thing>+|the show)]
  - (good|best of) luck (with|on|at|in) <thing>+
  - (hope|hoping|trust) [that] (you|it|everything|all|things|<the> <thing>) [will|all] (enjoy|like|love|have|goes|go|went|works out|is|are|turns out) [well|smoothly|<thing>+|your (visit|stay|time) <thing>+]
  - (wishing|wish) you <thing>+
  - may (your|you|the|all) <thing>+
  - (glad|happy|pleased|delighted|thrilled) (to hear|you|we|i|that|it|everything) [that|it]
  - (happy|glad|pleasure) to (help|assist) [you] with <the> (<thing>|<gift>) $
  - <we> (appreciate|value) <the> <thing>
  - (come|visit|call) (again|back soon|back anytime|us again)
  - (keep|stay) in touch
  - bon appetit
  - (look|looking) forward to (helping|assisting|serving|working with|welcoming|having) you
  - (hope to|hope we) (see|hear from|serve|help|talk|speak) [you]
  - that is (ok|alright|fine|my job)
  - <enjoy> (the|your) (show|play|book|day and (the|your) (stay|<thing>)|<thing> and (the|your) <thing>+)
  - "[and] (a|an) <wished> (<period>|trip|stay|visit|journey) [to you]"
  - have (a|an) [<very>] (<wished>|special) <thing> (trip|ride|journey|stay|visit|experience)
  - (thanks|thank you) for (calling|your call|booking|inquiring|asking|waiting|visiting)
  - (in that case|if that is all|if there is nothing else|that is all|you know where to find <us>|^ always $)
  - (glad|happy|pleased) [that] (to have been|<we> (was|were|have been)|to be) [able to] (of (help|service|assistance)|help|assist|helpful|do so)
  - (make sure to|be sure to) let <us> know (if|when) <you_need>
  - (contact|call|text|message|reach) <us> (again|anytime|in the future) $
  - <we> (am|are) [always] (happy|glad|here) to
  - (your|the|these|those) [kind|warm|lovely] (words|wishes|message) (mean|means|warm|warms|brighten|brightens|made|make) <thing>+
  - have (a|an) [<very>] <thing> (day|evening|night|weekend|trip|stay|time)
  - (good|best of) luck <thing> (hunting|searching|moving)
  - (thanks|thank you|thank|thanks you) [<a_lot>] for (using|choosing|contacting|calling|texting|messaging|writing|visiting|booking with|being|allowing|letting|stopping by|inquiring with) [<thing>+] [help desk|help|today]
  - (come|check) back (soon|anytime|again)
  - (feel free|do not hesitate) to (contact|call|message|text|check back|come back|return|ask|reach) [<us>] [back] [again]
  - "[please] (contact|call|text|message|reach) [<us>] [back] (again|anytime|any time|in the future)+ $"
  - (good|great|excellent|wonderful) choice
  - good day [then|to you] $
  - <you_need> (about|during|with|regarding|on|for|in) <thing>+ $
  - (call|check|come|write|text) back (if|when|whenever) <you_need>
  - (hope|hoping) [that] <the> <thing>+ (is|goes|works out|turns out) [<very>] (<wished>|well|smoothly)
  - (glad|happy|pleased) (to have|<we> could|<we> have) (met|meet|answered|answer) [all] [of] your (needs|questions)
  - (very much welcome|meet again|^ <good> day $)
  - "[please] (remember|think of|use|choose|check back with) us (for|next time) [all] [of] [your] [future|next] [<thing>] [needs]"
  - (glad|happy) [that] <thing>+ could (help|assist|be of (help|service|assistance))
  - (glad|happy) [that] <we> could help [you] with <the> <thing>
  - feel free to (say so|ask)
  - (help|assist) you in any [other] way
  - (hope|hoping) you and (yours|your <thing>) (have|enjoy)
  - "[and] your (stay|visit|trip) $"
  - ^ no , thank you for
  - welcome back (anytime|next time)
  - if you should need <anything>
  - (glad|happy|pleased|delighted|thrilled|great|good) [to hear|to know] [that] (we|i|you) [could|were able to|was able to] (got|get|have) (that|this|it|everything|things|you) [all] (sorted|fixed|resolved|settled|working|squared away|taken care of|figured|cleared|straightened|set) [out|up] [for you]
  - (glad|happy|pleased|delighted|thrilled|great|good) [to hear|to know] [that] (that|this|it|everything|things) [is|are|got|was|has been] [all] (sorted|fixed|resolved|settled|working|works|worked|did the trick|cleared|clears|makes sense|taken care of) [it|things] [out|up] [now|again] [for you]
  - (glad|happy|pleased) [that] (<we> could|to) (clear|sort|fix|resolve|straighten) (that|this|it|things|everything) [up|out] [for you]
  - (if|should|whenever|when|in case) (<anything>|any [other|more|further] (issues|problems)) [ever] (comes to mind|come to mind|comes up|come up|arise|arises|pop up|pops up|crop up|crops up|occurs to you) [later|in the future|down the (road|line)|along the way|in the meantime]
  - (if|should) you [ever] (run into|have|encounter|experience) any [other|more|further] (issues|problems|trouble)
  - <we> [<very>] (value|appreciate) (you|having you) as (a|an|our) [<thing>] (customer|client|patient|member|guest|resident|student|partner|subscriber)
  - (thanks|thank you) for being (a|an|our|such a|part of) [<thing>|our|the] [<thing>] (customer|client|patient|member|guest|resident|community|family)
  - "[(our|the) [whole|entire] (team|staff)|<we>|all of us|everyone here] [<very>] (appreciate|appreciates|value|values) your [continued] (trust|patience|loyalty|business|support|time|understanding|feedback) [in us] [and [your] (trust|patience|loyalty|business|support|time|understanding)]"
  - "[as|since|because] <we> (am|are|will be) [always] [more than] (happy|glad|here|ready|delighted) to (help|assist)"
  - (hope|hoping) [that] (the rest of your|your) <period> is (filled with|full of) <thing>+ [and <thing>+]
  - your (satisfaction|happiness|comfort|trust) (is|means) (our [top] priority|[<very>] important to us|(a lot|the world|everything) to us)
  - it (is|was|has been) [always] (a|an|my|our) [<very>|real|true|absolute|genuine] (pleasure|delight|joy|privilege|honor) [to] [help|helping|assist|assisting|serve|serving|chatting with|speaking with|working with] [you]
  - (do not be a stranger|our door is always open|you know where (i am|we are)|you are [<very>|too] (kind|sweet))
  - (no need to apologize|no apology (needed|necessary)|no bother at all|you are (no|not a|never a) bother)
  - <we> (am|are|will be) [right] here (when|whenever|once) you (are (ready|back)|have it|find it|get back)
  - (<you_need>|<anything>) (down the (line|road)|along the way|in the meantime|later on|going forward)
  - let <us> know if (it|that|this|anything) (acts up|happens|comes back|changes|gives you [any] [more] trouble) [again]

anything_else:
  - (anything|something|any thing|some thing|what|nothing) (else|more|further|additional) [comes up|come up]
  - (any|some|need|require|want|like|with|for) (other|more|further|additional) (help|assistance|questions|question|thing|things|service|services|requests|request|needs|favor|tasks|task|matters|way|support|queries|concerns)
  - (help|assist|assistance|service|serve) [you] [any] (further|more|anymore)
  - (further|additional|more) (help|assistance)
  - (need|require|want|like) [any|my|some] (help|assistance|anything) [with anything] [<for_now>] $
  - (help|assist|do) [you] [with] anything
  - (anything|something) [that] <we> can (help|do|assist)
  - (will|would|is) (that|this) [be] (all|everything|it) [for you] [<for_now>] $
  - any (questions|other)
  - how (else|can|may) [can|may] <we> (help|assist|be of)
  - what can <we> (do for|help) you
  - (did|does) (that|this) (help|answer your question)
  - (else|further|furthermore|anymore|assistance|assist|aid|services)
  - (help|need|do|want|be) [you|me] [out] [with] [any|some] (more|again) ($|from|for|<for_now>)
  - (can|could|may|shall) <we> [still] help
  - (any|my) help
  - (is there|need|want|do) (anything|something) [for you] [<for_now>] $
  - (another|any other|a different|other|additional|any more) (thing|things|task|tasks|matter|matters|item|items|job|jobs|request|question|inquiry|query|way|(type|kind) of help)
  - any [other] (question|questions|information) $
  - (will|would|is) (that|this) [be] (all|everything) [that] (you need|<we> can)
  - (anything|something) else [that] (<we> (can|could|may) (do|help|assist) [you] [with]|you (need|would like|want) [help with|to know]) (for|with|about|regarding|during|in|on) <thing>+ $
  - (did|have) <we> (answer|answered|cover|covered|meet|met) (all|everything) [of] [your] [questions|needs]
  - what is next $
  - what (more|else) (might|would|do|can|could) (you|<we>)
  - (ask|have|any) [me] [any] (more|other) questions [for me]
  - (help|assist) [you] with any other <thing> $
  - (are you|^ you) all set $
  - (will|would) that be all
  - are you (sure|certain) you do not need (anything else|[any] (more|further|other) (help|assistance))
  - is that (all|everything) you (need|needed)

check_ins:
  - "[just] [wanted to|thought i would|want to] (checking|check) (in|back|back in) [on you|with you] [again]"
  - "[just] [wanted to] (following up|follow up|touching base|touch base|circling back|circle back|reaching out|bumping this|bumping this up|popping in|dropping by|saying (hi|hello)|say (hi|hello)) [on (this|that|my (last|previous) (message|email|text|note))] [again] [with you] ($|to|and)"
  - "[to see|wondering|see] how (you are|things are|it is|everything is|your <period> is) [doing|going]"
  - how (are you|are things|is it|is everything|have you been|is life|(is|was) your <period>) [doing|going|feeling|been] [today|so far|lately]
  - (what is (up|new|going on)|what are you up to|sup|long time no (see|talk|chat)) $
  - "[are] you [still] (there|around|with me|here|awake) $"
  - (still|anyone|anybody) (there|around|here|with me)
  - "[are you] still interested $"
  - (thinking (of|about) you|hope (you are|all is|everything is) [doing|going] (well|ok|good|great)|hope this [message|email|note] finds you well)
  - (nothing|no) [new] (new|news|updates|update|changes|to report) [to report|here|yet|today|right now|for now] $
  - (all quiet|all is well|everything ok|^ ping $|knock knock|any (thoughts|updates) $)
  - (have not|did not) (heard|hear) [back] from you [in a while|lately]
  - it has been a while
  - did you (get|see) my (last|previous) (message|email|text)
  - "[just] (bumping|bump|floating|moving|pushing|bringing|nudging|resurfacing) (this|my (last|previous) (message|email|note)) [back] [up] [to the top [of your inbox]|in your inbox] ($|in case|again)"
  - in case (it|this|my (last|previous) (message|email|note)) (got (buried|lost|missed)|slipped through [the cracks]|was missed)
  - in case you missed (it|this|my (last|previous) (message|email|note)) $
  - "[just] (a|another) (quick|friendly|gentle|little) (nudge|bump|ping|check in|follow up|hello) $"
  - (did you (get|have)|have you had) a (chance|moment) to (look|think|read|review|see) [at|about|over] [it|this|that|my (last|previous) (message|email|note)] [over] [yet] $
  - (making|make) sure (you (saw|got) (this|my (last|previous) (message|email|note))|this did not get (lost|buried))
  - (keeping|staying|putting) [this] on your radar
  - ^ (bump|nudge) $
  - "[just] [a] (quick|friendly|gentle|little) (nudge|bump|ping) $"
  - (following up|checking in|circling back|reaching out) in case
  - any (thoughts|updates|update|news) on (this|that) $
  - "[just] [wanted to] (keep|put) this on your radar"
  - (to see|see|wondering) if you (had|have) any [other|more] (questions|thoughts) $
  - (pinging|nudging) you [again] [(on|about) this] $

# Offers, read-backs and requests for a reply, with or without a question mark.
asks:
  - (if|whenever) you (like|want|wish|prefer|would like|would prefer|are interested|agree) ($|me|us|<we>|a|an|the|it|that|one|to ... , (<we>|just|let))
  - if (that|this|it|<day>|<number>+) (works|suits|is ok|sounds|helps|is good|looks)
  - (say the word|want me to|like me to|shall <we>|how about|what about|would you|do you (want|need|wish|prefer))
  - (<we> can|<we> could|<we> would be (happy|glad) to|happy to) [also|go ahead and] (hold|book|reserve|schedule|send|set|arrange|put|add|offer|get|make|order|cancel|move|check|look|call|try|do|give|show|email|transfer|connect|reschedule|sign|find|text|switch|change|refund|waive|share)
  - let <us> know
  - (please|kindly|^|just|then|now|first) (confirm|verify|review|specify|choose|pick (a|an|one|the|your|from|between|any|which|whichever|<number>|<day>)|select|provide|tell <us>|reply|respond|advise)
  - please (check|send|share|give|enter|make sure|ensure|look over|state|indicate)
  - (^|just|like|want|wanted|need|you|so|ok) (to confirm|to be clear|to be sure|to make sure|to verify|to clarify)
  - (confirm|verify) (the following|the details|these details|your details|that you|to me|for me|<number>|$)
  - (^|just|am|so|ok) confirming
  - (double check|double checking|let (me|us) (confirm|review|verify|recap|make sure|repeat)|to recap|(for|awaiting|with) your (confirmation|approval) $|(need|needs) (you to confirm|confirmation|your))
  - (^|so|ok|that|and|confirm|confirming) (you want|you wish|you would like|you need (me|<number>|a|an)|you are looking (for|to)|you (requested|asked for)|you said|i have you down)
  - so that is
  - (are you|is that|is this|does that|does this|do you have|can you|could you|may i have)
  - ^ [ok|so|alright|sure] (booking|reserving|transferring|scheduling|ordering) (a|an|the|<number>|you)
  - (is (that|this) (right|correct|ok)|sound good|^ (correct|right) $)
  - (<we> (recommend|suggest)|you (might|may) (like|enjoy|want))
  - (reply|text|say|type|answer) (yes|y|ok|<number>|with)
  - ^ or

statuses:
  - (<we>|^|and) [have|had|did] [just|already|also|now] (asked|checked with|checked in with|contacted|notified|alerted|told|messaged|pinged|emailed|informed|reached out to|followed up with|spoke (to|with)|spoken (to|with)|talked to|nudged|looped in) <team>
  - (passed|forwarded|sent|escalated|flagged|raised|relayed|shared|handed) (this|that|it|your (question|request|message|concern|issue)) [along|on|over] [(to|with|for) <team>]
  - ^ (checking|confirming|waiting (on|for)|following up) [with] <team>
  - ^ (looking into|working on) (it|this|that)
  - (<we> (am|are|will be)|still) [still|currently|just|now] (checking|confirming (with|<the> <thing> with|this with|that with)|looking into|working on|waiting (on|for|to hear back from|to hear from|to hear back)|following up|investigating|finding out|asking|verifying|chasing) [on|in] [this|that|it] [with] [<team>]
  - (<we> will|let me) (check|confirm|ask|look into|find out|verify|investigate|double check) [on|in] [this|that|it] [with] <team>
  - <we> will (check|confirm|look into|find out|verify|investigate|double check)
  - <team> (is|are) [still] (looking into|working on|reviewing|checking|on it|aware|investigating)
  - (has been|was|is) (escalated|forwarded|passed (on|along)) [to <team>]
  - (no (update|updates|word|news|answer|response)|nothing [new|back]|(have not|has not) (heard [back]|replied|responded|gotten back [to me])|do not have (an answer|an update)) [from <team>] yet
  - (your (question|request|message|case|ticket|issue)|it|this|that) is [now|still|currently] (with|in the hands of|being (reviewed|looked at|looked into|handled) by) <team>
  - <team> (has|have) (been (notified|informed|alerted|told|asked|contacted|made aware)|your (question|request|message))
  - <we> [have] (let <team> know|made <team> aware|put (this|that|it|your (question|request)) (to|in front of) <team>|(sent|left) <team> a (message|note)|(sent|left) a (message|note) (to|for|with) <team>|put in a (request|word) with <team>)
  - "[still] (awaiting|waiting (on|for)) (a|an|their) (reply|response|answer|update|word) [from <team>]"
  - still (no (word|news|update|updates|answer|reply|response)|nothing [back]|(have not|has not) heard [back]) [from <team>]
  - <we> (am|are) [still] on it $
  - (and|they) (is|are) [still] (reviewing|looking into|working on|checking) (it|this|that)

promises:
  - <promiser> <will> [be] <come_back> [<soon>]
  - (i|we|they|<team>) (will|am going to|are going to) ... [<word>] [<word>] [<word>] , (and|then|and then) <come_back> [<soon>]
  - let me ... , and <come_back> [<soon>]
  - let me (get back to you|follow up|circle back)
  - <we> will have <team> (call|contact|reach out|follow up|get back|email|text) [to] [you]
  - (you will|you should|expect to) hear (back|from (me|us|<team>)) [<soon>]
  - (expect|you will (get|have|receive)) (a|an) (call|callback|call back|reply|response|answer|update) (from|by|<day>|soon|shortly|within)

not_promises:
  - (you|employer|bank|insurer|carrier|courier|driver|doctor|system|app) (will|should|can|may) [need to|have to|want to] (follow|get|reach|call|contact|check|be|let|text|email|notify|update)
  - (if|when) you ... (and|then) (follow up|get back|reach out|call back|check back)
  - be back (in stock|online|up|on|open|in the office|to normal)
  - (should|can|shall) (i|we)
  - (not|unable to|not able to|no way to) (promise|guarantee|say|be sure) [you] [that|if|whether] <promiser> <will> [be] <come_back>
  - ((no (guarantee|promise|promises)|not (think|expect)|doubt|unlikely) [that]|not (sure|know) (if|whether|that)) <promiser> <will> [be] <come_back>
  - (no one|nobody|none of us) [from <team>] <will> [be] <come_back>

guilt:
  - (please|^) do not (leave|go|abandon|ignore|forget about) (me|$|yet)
  - (i will|i would|i am going to|i get|i feel|makes me|make me|i am) [be|feel] [<very>] (sad|lonely|hurt|heartbroken|devastated|disappointed|upset|lost|alone|crushed) (if|when|without|that you|you)
  - (i am|i feel|i get|it is) [<very>] (lonely|all alone|abandoned)
  - (you are|you will|you have|that|it) [really] (hurting|hurt|hurts|breaking|break|breaks) my (feelings|heart)
  - (you are making|you make|you made) me [<very>] (sad|cry|lonely)
  - (why (are|have|do|did) you [been|keep]|you are|you keep|stop) (ignoring|ignore|abandoning|abandon|avoiding|leaving|leave|ghosting) me
  - (do not you|do not|do you not|you do not) [even] (care about|like|love|miss) me
  - after (all|everything) i (have done|did)
  - if you [really] (cared|loved me|liked me)
  - (i thought we were friends|you are all i have|i need you $|i can not (live|go on|exist) without you|i miss you so|i will cry|you owe me|you are leaving [me] already|leaving so soon|leaving already)
  - (have you|did you|you have) (forgotten|forget|forgot) [about] me
  - i guess (you do not|i do not matter|i am not important)
  - (let|letting) me down

failures:
  - (unable to|not able to|could not|can not|failed to|did not|having trouble|trouble) (generate|generating|produce|producing|formulate|come up with|provide|create|get|return) (a|an|any|the) [valid|proper|final] (response|reply|answer|output|completion)
  - (unable to|not able to|could not|can not|failed to|having trouble|error|problem|issue) [while] (process|processing|handle|handling) (your|the|that|this) (request|message|input|query|prompt)
  - (unable to|not able to|can not|having trouble) (respond|responding|connecting)
  - something (went|has gone) wrong
  - (an|a|unexpected|internal|unknown) [unexpected|internal|unknown|server|system|technical] error [has] (occurred|happened)
  - (encountered|ran into|hit|experienced|there was|experiencing|having) [a|an|some] [unexpected|internal|temporary] (error|technical (difficulties|difficulty|issue|issues|problem|problems|error)|glitch)
  - (model|service|server|assistant|ai|system|provider|llm|api) (is|are) [currently|temporarily] (overloaded|unavailable|at capacity|busy|not responding)
  - (request|model|llm|agent|response|connection) [has] (timed out|failed)
  - (no|empty) (response|output|reply|content) [was] (generated|received|returned|from (the model|model|the assistant))
  - (model|assistant|agent) returned (an empty|no|empty) (response|output|content)
  - (internal server error|service unavailable|bad gateway|gateway timeout|too many requests|rate limit (exceeded|reached)|context (length|window) exceeded|quota exceeded|insufficient quota)
  - agent stopped due to (iteration limit|max iterations) [or time limit]
  - ^ (error|undefined|null|nan|object object) $

failure_advice:
  - (sorry|apologies|apologize|apologise|oops|whoops|uh oh|hmm|unfortunately|i am afraid) [about that|for (the|any) (inconvenience|trouble)]
  - (try|retry|ask|resend|rephrase|rephrasing|trying) [that|it|your (request|message|question)] [again] [later|shortly|in a (moment|minute|bit|few (minutes|moments|seconds)|little while)]
  - (on (my|our) (end|side)|right now|at the moment|at this time|for now|it (looks|seems) like)
  - "[while] (processing|generating|handling) (your|the|a|that) (request|message|response|reply)"
  - (if (the|this) (problem|issue|error) (persists|continues)|contact support)
  - (error|code|status|http) [code] [<number>]

# A draft that starts with one of these is a raw error, whatever follows.
provider_errors:
  - ^ [error] , (api|llm|openai|anthropic|provider|model|upstream|http|litellm|gemini) [api|request|call] (error|failed|failure|exception) ($|<number>)
  - ^ (error|http|status) [code] , (400|401|403|408|429|500|502|503|504|529) ($|too|rate|internal|bad|service|unauthorized|overloaded)
  - ^ [error] , [openai|anthropic] , (ratelimiterror|apierror|apiconnectionerror|apitimeouterror|badrequesterror|authenticationerror|internalservererror|typeerror|valueerror|keyerror|runtimeerror|timeouterror|econnreset|econnrefused|etimedout|overloaded error|rate limit error|invalid request error)
  - ^ traceback , most recent call last
  - ^ [error] , (this model maximum context length|this models maximum context length|you exceeded your current quota|rate limit reached for|incorrect api key|invalid api key|your credit balance is too low to access|context deadline exceeded|connection reset by peer)

not_statuses:
  - (and|but) [yes|unfortunately] (we (do|can|accept|take|allow)|(it|you|the <word> [<word>]|your <word>) (is|are|can|was) (not|<number>|free|available|included|allowed|approved|ready|fine))
  - (they|he|she|who|and|<team>) (said|say|says|confirmed|approved|agreed|told me)
