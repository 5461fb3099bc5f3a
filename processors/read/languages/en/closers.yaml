# How a conversation ends, from either side. Soft and warm words between these
# phrases need no mention. Contractions are written out by the spellings.
sets:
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
  the: [the, your, you, all you, that, this, all the, all your, all of your, all of the, all that, all this, my, our, a, an, those, these, such, such a, some]
  us: [me, us]
  enjoy:
    - (^|and|please|you|so|then|now|ok|thanks|welcome|great|problem|bye|goodbye|day|pleasure) enjoy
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
  # Signal words that are harmless once they have been dealt with.
  matter: [issue, issues, problem, problems, question, return, refund, order, account, bill, payment, password, address, change]
  a_lot:
    - a lot|lots|a bunch|a ton|tons|a million|a billion|a load|loads|heaps|a heap|much|so much|very much|so very much
    - so so much|ever so much|kindly|again|once again|once more|as always|anyway|anyways|though|too|all the same
    - big time|a whole lot|a whole bunch
  talking: [talking, chatting, speaking, conversing, working, talk, chat, speak, converse, meet, meeting, connect, connecting, hear from, hearing from, doing business]
  need: [need, needed, want, wanted, require, required, will need, will be needing, am needing, was looking for, am looking for, came for, have, had, can think of]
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
  belonging: ["(my|the|our|his|her) [<thing>] (<thing>|account|number|id|password|code|receipt|invoice|email|order|address|bill) [number]", it, that, them, a pen]
  # "Let me get the salad" is an order, so those verbs need a "my".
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

thanks:
  - (thanks|thank you|thank|thanks you|tank you|than you|thanks to you|thanking you|thank you all|thank you both) [<a_lot>|a lots|a great deal|millions] [<a_lot>|, again] [, for <for_what> [and [for] ([<the>] <gift>|<helping> [<us>|to help])]] [<a_lot>]
  - (give|giving|sending|offer|express|extend|accept) [you] [my|our] (thanks|gratitude|appreciation)
  - (many|much|big|special|huge|a million|a thousand) thanks
  - cheers [for <for_what>]
  - ^ ta $
  - (kudos|props to you|many thank)
  - "[do] (appreciate|appreciated) [<a_lot>] [you|it|that|this|<for_what>|you <for_what>] [from you] [<a_lot>]"
  - (much|very much) (appreciated|obliged|appreciation|gratitude)
  - (grateful|thankful|gratitude|appreciative|obliged|indebted) [to you] [(for|of) <for_what>]
  - <the> <gift> (is|was|has been|were) [<very>] (appreciated|<good>|helpful|useful|invaluable)
  - (been|was|is|are|were) [<very>] [a|an|of] [<very>] [<good>|big|huge|lot of|ton of|tons of|immense|major|tremendous|enormous|much] (help|assistance) [to <us>]
  - (you|that|this|it) [have|has] [<very>] (helped|helps) [<us>] [out] [<a_lot>|enough]
  - you [have] (did|done) [<very>] (enough|well|<good>|plenty|a lot|so much|everything|it all)
  - (helpful|useful|informative|invaluable)
  - you (are|were|have been) [<very>|too] (the best [help|helper]|kind|a lifesaver|a life saver|a star|a gem|a legend|an angel)
  - you rock
  - (kind|nice|sweet|thoughtful) of you
  - "[you] [did|have done] [a|an] <good> (job|work|answer|service|help|stuff) [with <for_what>]"
  - well done
  - good looking out
  - <we> owe you [one]
  - <we> (can not|could not) thank you enough
  - (<we> (want|wanted|need|would like|have) to|let me|<we> must|just wanted to) (thank you|say thanks|say thank you)
  - (you|that|this) [have|has] (made my day|answered (my|all my|all of my) (question|questions)|answers (it|my question))
  - (happy|pleased|satisfied) with <the> <gift>
  - (god bless|bless you)
  - "[that|it|this] means (a lot|so much|the world) [to <us>]"
  - you [have] (made|make) (it|this|that|things|everything|my life) [<very>] [much] (easy|easier|simple)
  - (thanks|thank you) for (lending|giving) <us> a hand
  - you have my (thanks|gratitude)
  - (you have|you) (given|gave) <us> (so much|a lot of|lots of|<good>) <gift>
  - (glad|happy) you (could|were able to) help [<us>] [out]
  - (how|what a|what an|such a) [<very>] (<good>|kind|gracious|thoughtful|generous|pleasure|joy|delight|treat) ($|of you|sentiment|thought|message|thing to say|way to|exchange|conversation|chat)
  - <we> could not have done (it|this|that) without you
  - why , thank you
  - you (are|were|have been) [<very>] (nice|kind|sweet|<good>) [to do (that|this)|to help|today]
  - you are a (doll|peach|saint|hero|godsend|dear)
  - you (deserve|should get|need) a raise
  - (thanks|thank you) [<a_lot>] for (answering|taking) (my|our|all my|all of my) (question|questions|call)
  - (thanks|thank you) [<a_lot>] for helping <us> (plan|with) (this|it|<the> <thing>)
  - (thanks|thank you|cheers|appreciate you) [<a_lot>] [for] (<helping>|sorting|clearing|squeezing|fitting|walking|talking|getting) [<us>|it|that|this|everything|things] [out|up|in|through (it|that|this|everything)|sorted|fixed|done|resolved] [for <us>] [<fast>]
  - (thanks|thank you) [<a_lot>] for (bearing with|putting up with|sticking with|being [<very>] (patient|understanding|thorough|quick|clear) with) <us>
  - "[<we>] could not have done (it|this|that) without you"
  - (5|five) stars
  - (10 10|ten out of ten|a plus)
  - (my|our) <thing> says (thanks|thank you) [too]
  - your (the best|a (star|lifesaver|legend|gem)|awesome|amazing|great)
  - (^|thanks|you) [a|you] (lifesaver|life saver|legend|star) $
  - you (saved|made) (my (day|life|week)|me a (trip|headache|lot of time))
  - (much love|big ups|good shout|top notch|you the man|you da best|nice one|you are the goat)
  - cheers to (that|you)
  - (thanks|thank you) [<a_lot>] for going (the extra mile|above and beyond|out of your way)
  - ^ ta (love|mate|very much)

goodbyes:
  - (bye|goodbye|good bye|farewell|goodnight|good night|night night|adieu|sayonara|toodles|tootles|toodle oo|cheerio|ciao|so long|peace out|godspeed|bon voyage|ta ta|over and out) [for now|to you]
  - ^ (later|laters|peace|night|best|regards|sincerely|warmly|yours|cordially) [gator|alligator] $
  - "[<we> will] (see|catch) you (later|around|next time|again|again soon|in a while|another time|on the flip side) [, alligator]"
  - (talk|speak|chat) [to you|with you] (later|soon|again|again soon|next time|another time)
  - <we> will (talk|speak|chat|see|catch) [to|with] [you] later
  - (until|till) (next time|then|later|we meet again|we (speak|talk|chat) again|our paths cross again)
  - take (care|good care|it easy) [of yourself|of yourselves]
  - (stay|be|keep|drive|travel) (safe|well|warm|healthy|safely|blessed|awesome|amazing|wonderful)
  - safe (travels|trip|journey|flight|drive)
  - (happy|merry) (holidays|christmas|xmas|new year|thanksgiving|travels|trails|friday|weekend|easter|hunting)
  - have [yourself] [a|an|the] [<very>] <wished>+ [and <wished>] [rest of (the|your)|remainder of (the|your)] (<period>|<thing>) [ahead|too|there|yourself]
  - have (fun|a blast)
  - <enjoy> [the|your] (rest|remainder) of (the|your) (<period>|<thing>)
  - <enjoy> (the|your|you) (<period>|<thing>) [ahead]
  - (wishing|wish) you [and yours] [nothing but] [a|an|the|all the] [<very>] (<wished>|well|luck|success|joy|happiness) [rest of (the|your)] [<period>] [ahead|too]
  - (hope|hoping) (you have|you enjoy|you are having|the rest of your <period> (is|goes)|your <period> (is|goes)) [a|an|the|your] [<very>] [<wished>|well] [rest of (the|your)] [<period>]
  - may (your|the rest of your|the|every|each) (<period>|<thing>) [ahead] (be|bring|stay|shine|overflow|sparkle)
  - may you (always|have|find|be|enjoy)
  - (good|best of) luck
  - all the [very] best
  - (best|kind|warm|warmest|kindest) (regards|wishes)
  - yours (truly|sincerely|faithfully)
  - (you , too|you as well|same to you|and to you|likewise|you do the same|right back at you|back at you|to you too|the same to you)
  - (<good>|pleasure|joy|delight|glad|happy|enjoyed|liked|loved|had fun|a blast) [as always] [<we> (got|could|were able|was able|had (a|the) chance)|getting|being able] [to] (<talking>|catching up|catch up|seeing you|talked|chatted|spoke|assisting|serving|helping) [to|with] [you]
  - (<good>|(enjoyed|liked|loved) (our|the|this)) [little] (talk|chat|conversation)
  - <good> to see you
  - <we> (have to|have got to|got to|need to|must|should|better|am going to|will) (go|run|leave|head out|head off|get going|be going|be off|be leaving|take off|sign off|log off|jet|bounce|say goodbye) [now] ($|bye|goodbye|thanks|thank|see|talk|so)
  - time (to|for me to) (go|leave|say goodbye) $
  - (<we> will|let us|we should|hope to|hope we can) (talk|chat|speak|catch up) [to you|with you] (again|later|soon) [soon|later|sometime]
  - (hasta la vista|arrivederci|aloha|peace be with you|be good|so long for now|later (dude|man|friend|bro|buddy|gator|alligator))
  - got to (go|run)
  - i am (off|out|out of here|leaving|heading out|saying goodbye|signing off) [now] ($|bye|goodbye)
  - signing off
  - sleep (well|tight)
  - sweet dreams
  - <good> to get in touch
  - (thanks|thank you|bye|goodbye) , [and] good (day|evening) $
  - (fare thee well|be seeing you|catch you soon|talk at you later|have a good rest)
  - (wishing you|may you|may your|may the|may every|may all|here is to|sending you|sending) [<thing>+] (joy|happiness|sunshine|success|peace|smiles|laughter|blessings|wonder|wonderful|bright|beautiful|kindness|warmth|love|light|wishes|vibes|magic|delight|fortune|prosperity) [and] [<thing>+]
  - good day to you
  - (hope|hoping) [that] your <thing> (is|goes|stays) [<very>] (<wished>|well)
  - may (your|the|all your|each|every) (<period>|<thing>) [ahead] be (full of|filled with) <thing>+
  - here is to (many|more|a|an|your|you|us|new)
  - (fair winds|smooth sailing|clear skies|stay (marvellous|marvelous|wonderful|golden|bright|positive))
  - (every|each) (step|path|road|breath) you take
  - (<good>|pleasant|pleasure) (having|to have|to have had) (a|this|our) (chat|talk|conversation) [with you]
  - (<good>|pleasant|pleasure) to be able to <talking> [to|with] [you]
  - i am going now $
  - <we> (have to|got to|must) go , but (it|this|thanks|thank)
  - keep (shining|smiling|being (you|<good>)|up the <good> work)
  - (onward|onwards) and (upward|upwards)
  - signing off with (a smile|gratitude|thanks|joy)
  - (^|and) to you as well
  - all the [very] best (on|in|with|for) your (journey|endeavors|endeavours|adventures|future)

# These accept an appointment, so they answer a question and must name no new time.
meetings:
  - "[<we> will] see you [all|guys] [then|there|soon|shortly] [[on|at|next|this|in the|around|the] (<day>|<number>)+]+ [then]"
  - (talk|speak|chat) [to you|with you] (then|[on|next|this|in the] <day>+)
  - (until|till) <day>
  - (look|looks|looking) forward to (it|that|this|(seeing|meeting|hearing from|speaking with|talking to) you [then|there|soon] [[on|at|next|this] (<day>|<number>)+]+|(the|your|our|my) (tour|visit|call|appointment|reply|update|stay))
  - (can not wait [to (see|meet|welcome) you]|<we> will be there) $

acknowledgements:
  - ok|alright|all right|alrighty|okey dokey|okie dokie|righto|sure|gotcha|got you|roger|roger that|copy that|ten four|10 4
  - (good|great|nice|wonderful|lovely|fantastic|excellent|awesome|amazing|perfect|terrific|fabulous|splendid|superb|brilliant|marvelous|cool|sweet|super|neat|dope|ace|grand)
  - (^|is|be|ok|all|just|sounds|seems|totally|perfectly) fine
  - (got|received|understood|noted|duly noted|acknowledged) (it|that|$)
  - (understood|noted|acknowledged|i understand|i see|i get it|makes [total|perfect|complete|more] sense|fair enough|very well|oh well|oh ok|bet $)
  - (sounds|looks|seems|sound) [<very>] (<good>|fine|ok|like a plan|ideal) [to <us>]
  - (that|this|it) (works|will work|will do|should do|should work|would work|suits <us>) [<good>|fine|well] [for <us>]
  - works for <us>
  - (good|great|nice|glad|happy) to (know|hear) [it|that]
  - (great|good|wonderful|excellent|awesome|fantastic) news
  - ^ [ok] [<we>] will do $
  - will do (thanks|thank)
  - <we> will (keep (that|it|this) in mind|check it out|take a look|have a look|give it a try|try that|do that|wait)
  - (love it|love that|nice one|you got it|sure thing|what a relief|that is a relief)
  - (not bad|good deal|ideal|very good)
  - (that|this|it) (will|would|should) be fine
  - that is it
  - cool beans
  - ^ (right on|brill) ($|thanks|thank)
  - <we> will (keep an eye out|watch|look out|be on the lookout) [for (it|that|them)] ($|thanks|thank)

# What a helper says when thanked. From the other side, it marks another assistant.
courtesies:
  - (you are|your|your are|you) [<very>] [<very>] welcome
  - ^ [most|very] welcome $
  - (my|our|a|the|with) [absolute|great|real|genuine] pleasure [is|was] [all] [mine|ours] [to (help|assist|serve)|helping|assisting|serving] [you]
  - (no|not a) (problem|problems|worries|worry|bother|trouble|sweat|biggie) [at all]
  - (do not mention it|think nothing of it|it was nothing|you bet|no need to thank <us>)
  - ^ any time|anytime
  - (happy|glad|pleased|delighted|here|honored|thrilled|ready) [that] (to|<we> could|<we> can|<we> was able to|<we> were able to|to have) (help|assist|serve|helped|assisted|be of (help|service|assistance|use)|been of (help|service|assistance)) [you] [out]
  - (glad|happy) (it|that|this|everything) (helped|helps|worked|worked out|was helpful)
  - glad you (liked|like|enjoyed|think so|found) [it|that]
  - that is what <we> (am|are) here for
  - hope (that|this|it|i) (helps|helped)
  - the feeling is mutual
  - (reply|text|txt|send) stop (to (opt out|unsubscribe|stop|end|cancel|quit)) [at any time|anytime] [, [or] help for help]
  - message and data rates may apply
  - no , problem $
  - (^|are) [very] (welcome|welcomed) (again|and|back anytime|next time|have|anytime)
  - you are [<very>] welcomed

help_offers:
  - "[is there] (anything|something) [else|more|further] [that] <we> (can|could|may) (help [you] [out] with|assist [you] with|do for you|help you|assist you) [<for_now>]"
  - (can|may|could) <we> (help|assist) [you] with (anything|something) (else|more|further) [<for_now>]
  - (how|what) else (can|may) <we> (help|assist|do for) [you] [with] [<for_now>]
  - "[please] [just] [feel free to|do not hesitate to|you can always|you can|you are welcome to] <contact> [again] [anytime|any time|at any time] (if|whenever|should|when|with|in case) (<you_need>|<anything>) [in the future|later|at all]"
  - (if|should|whenever) <you_need> [in the future|later|at all] , [please] [just] [feel free to|do not hesitate to] (<contact>|<we> (am|are) [always|just] here|you know where to find <us>) [anytime|again]
  - "[please] (feel free|do not hesitate|never hesitate) to <contact> [again] [anytime|any time|at any time|in the future]"
  - <contact> (anytime|any time)
  - <we> (am|are|will be) [always|just|right|still] (here|around|a message away) (for you|anytime|(if|whenever|should|when) <you_need>)
  - here (if|whenever|should) <you_need>
  - <we> (am|are) [always] [just|only] (a|one) [quick] (message|text|call|phone call|email|click|chat|tap) away

greetings:
  - (hi|hello|hey|hiya|howdy|yo|greetings|heya|dear) [there|again|all|everyone]
  - good (morning|afternoon|evening|day)
  - ^ (morning|afternoon|evening) $

agreements:
  - (yes|yeah|yep|yup|yea|aye|uh huh|affirmative|correct|exactly|confirmed|agreed)
  - that is right

refusals:
  - (no|nope|nah|naw|negative)
  - not (<for_now>|really|yet|just yet|at all|anymore|for me)
  - (maybe|perhaps) (later|another time|next time|some other time)
  - (^|no|nope|thanks) (nothing|none) [at all|for <us>] [<for_now>] ($|thanks|thank|and|but)
  - i do not (think|believe) so
  - not that i can think of
  - ^ not , (that is|not|nothing|thanks|thank)
  - (no|nope) , sorry $
  - <we> (am|are|will be|should be) (good|fine|ok|alright)
  - (no|nope) , (<we> do not|there is not|<we> have not) $
  - (no|nope) , (<we> (am|are)|all) (done|finished)

nothing_else:
  - (that|this|it) (is|was|will be|would be|should be|shall be|will|is going to be|seems to be|seems like|looks like|sounds like) [about|just about|pretty much|really|probably|definitely] (all|everything|enough|plenty|sufficient) [[of] the (<aid>|details|things)] [[that] <we> [really|will|am going to] <need> [to know|to do|to ask|help with|<aid> with|from you|done]] [for <us>|from <us>] [<for_now>]
  - (that|this) (is|was|will be|would be|should be|is going to be) [about|just about|pretty much|really|probably] it [for <us>|from <us>] [<for_now>]
  - (all|everything|what|the only thing) [[of] the (<aid>|details|questions)] [that] <we> (need|needed|wanted|require|required|was looking for) [to know] [from you] [<for_now>] ($|thanks|thank|bye|goodbye|so|and)
  - (that|this|it) (is|was|will be) all [of] [the|my] (<aid>|questions) [<we> <need>] [<for_now>]
  - <we> (have|got|have got) (all|everything|what) [the <aid>] [that] <we> <need> [<for_now>]
  - (that|this|it) [will|should|about|would|just about|should about|pretty much] (do it|does it|covers it|cover it|covers everything|cover everything|takes care of (it|everything|things|my needs)|take care of (it|everything)|wraps it up|be all) [for <us>] [<for_now>]
  - that (will|should) do [<for_now>] $
  - you [have] (covered|taken care of|took care of|handled|answered) (it|everything|it all) [<for_now>]
  - <we> (am|are|will be|should be|am going to be) [all] (set|sorted|covered|good to go|taken care of|squared away|all good|(good|fine|ok|alright) <for_now>) [here] [<for_now>]
  - <we> (am|are) (all done|all finished|done <for_now>|finished <for_now>|done here)
  - (^|no|thanks) all (set|good|sorted) [<for_now>]
  - (nothing|none) (else|more|further) [is] [needed|required|to ask] [for <us>|from <us>|from you] [<for_now>]
  - there is nothing (else|more) [<we> need]
  - no (more|further|other|additional) (<aid>|questions) [is] [needed|required|necessary] [<for_now>]
  - no need [for (that|<more_help>)]
  - <we> (do not|will not) (need|require|be needing|(think|believe) <we> [will] (need|be needing)) (anything [else|more|further]|<aid> with anything [else]|anymore <aid>|[any] (more|further|other|additional) <aid>|any <aid>|your <aid> (anymore|any more|any longer)) [from you] [yet] [<for_now>]
  - <we> (do not have|have no) [any] (more|other|further) questions [<for_now>]
  - <we> need (nothing (else|more|further)|no (more|further|other) <gift>) [from you] [<for_now>]
  - <we> can (take it from here|handle the rest|manage from here)
  - <we> (can not|do not) think of anything [else] [<for_now>]
  - <we> [have] (got|covered|have|did|done) (everything|it all) [covered] [<for_now>] ($|thanks|thank)
  - you [have] (gave|given|told|got|provided) <us> [with] (all|everything|what) [the <aid>] <we> (need|needed|wanted)
  - you [have] (answered|covered|met|taken care of|took care of|helped [<us>] with) (all|all of|everything) [my|our] [questions|needs|<we> (need|needed)]
  - (that|this) (is|was) [exactly|just] what <we> (want|wanted|need|needed|was looking for) [<for_now>] $
  - (those|these) (are|were) all [of] (my|the) questions [<we> (have|had)]
  - <we> will (let you know|reach out|ask|call|be in touch) if <we> (need|have|think of) <anything>
  - that is a wrap
  - (that|this) (is|was) (the|my) (only|last) (thing|question|issue|problem|concern) [<we> (had|have|needed)] [<for_now>] ($|thanks|thank)
  - <we> (do not|will not|no longer|do not (think|believe) [that] <we> [will]) (need|require|be needing) (you|[your|any] <aid>) (anymore|any more|any longer|further|<for_now>)
  - <we> no longer (need|require) [your|any] <aid> [<for_now>] $
  - <we> do not have (any (more|other|further) (needs|requests|concerns)|anything (else|more|further) [to ask]) [<for_now>]
  - (^|no|nope) (nothing much|not a thing|not anything|not that i know of) ($|thanks|thank)
  - <the> <gift> (is|was|will be) all <we> <need>
  - <we> (have|got) all [of] the (<aid>|details) [<for_now>] $
  - <we> have no (more|other|further) (needs|requests)
  - (nothing|none) (else|more|further) <we> <need>
  - all [of] (my|our) questions (have been|are|were) answered
  - (that|those) (is|are|was|were) all [of] my (requests|questions|needs)
  - you (took|have taken) care of (it all|both|all|everything)
  - <we> (will|can) (handle|take care of|manage) the rest
  - <we> do not need (any|anything) (other|else) [<aid>] [<for_now>]
  - (that|this|it) [really|totally|has] <solved> [for <us>] ($|thanks|thank|cheers|bye)
  - (it|that|everything|all) (works|is working|is fixed|is sorted|working) [fine|great|perfectly] (now|again) ($|thanks|thank|cheers)
  - (problem|issue) (solved|fixed|resolved) ($|thanks|thank|cheers)
  - (all good|all set|we are good|i am good|were good|were all set|good to go|nothing else) (here|on (my|our|this) (end|side))
  - (think|guess|no|nope) were (good|all set|set|done) [here]
  - you can (close|end) (the|this|my) (chat|ticket|conversation) [now]
  - (that|this) (is|was) (all|everything|what) <we> (was|were) (wondering|asking|curious|after) [about]
  - (yes|yep|yup|yeah) all (set|good|sorted|fixed)
  - (that|this) is [exactly|just] what <we> (was|were) hoping (for|to hear)

hold_ons:
  - "[just|wait|give <us>|hold on|hang on] (a|one|1|two|2|a few|a couple|a couple of|half a) [quick] (sec|secs|second|seconds|moment|moments|minute|minutes|min|mins|mo|tick|jiffy) [please]"
  - (give <us>|just) (<number> (min|mins|minutes|secs|seconds)|a bit)
  - (hold on|hang on|hold up|hang tight|hold please|please hold|please wait|stand by|standby|bear with <us>|be right back|brb|be back (soon|shortly|in a bit)) [please]
  - ^ (sec|moment|checking now|looking now) $
  - (let <us>|<we> will|<we> am going to|<we> need to|<we> have to|while i) [just|go|quickly] (check|look|see|think|double check|find out|find it|grab it|get it|look it up|pull it up|ask) [about it|on that|that|it|real quick|quickly|first] [[with] my (calendar|schedule|wife|husband|partner|roommate|boss|email|notes|diary|phone|wallet|card)] [and (get back to you|let you know)] ($|thanks|one|hold|brb)
  - <we> will (get back to you|let you know|be right back) [soon|shortly|later|in a (bit|sec|minute|moment)] $
  - i am (checking|looking) [now] $
  - <pause> , <busy> ($|thanks|please)
  - <busy> , <pause>
  - (let me|[i] (need|have|got) to go) [go|just] <fetch> [up|out|real quick|first] ($|thanks|one|hold|brb)

questions:
  - (^|ok|thanks|and|but|also|so|btw|hi|hey) (what|how|why|which|who|where|whose)
  - (what|how|why|which|who|where|when) (is|are|was|were|do|does|did|can|could|will|would|should|about|much|many|long|time|come)
  - (can|could|would|will|should|shall|do|did|are|were) (you|we|they)
  - (can|could|would|will|should|shall|do|did|am|may|was) i
  - (is|was|are|were|will|does|would) there
  - (is|does) it
  - ^ [ok|thanks|and|but|also|so|btw|hi|hey] (is|are|was|does|did|has|will|would|can|could) (that|this|the|it|my|your|he|she|these|those|someone|anyone)
  - ^ (have|has) (you|we|i|they)
  - any (update|updates|news|word|idea|ideas|chance|luck)
  - (anything|any thing) (yet|new) $
  - (wondering|wonder|want to know|like to know|need to know|tell me|let me know) (if|whether|what|when|where|how|why|which|who)
  - ^ [ok] (and|so|when) [then|now|you] $
  - ^ you (there|sure|good|ok) $

# These may go with thanks or a goodbye, but close nothing by themselves.
asides:
  - but (thanks|thank you|you have been|(that|you|it) [really] helped|i (thank|appreciate|do appreciate)|(i am|we are) (good|set|all set|fine|ok)|that is (all|it)|that will be all)
  - (<we> (am|are)|all) (done|finished) [with] $
  - (<we> (am|are)|all) (done|finished) (thanks|thank|now)
  - <we> will [too] $
  - i hope so [too]
  - (for now|for today|at the moment|for the moment|at this time|at this point)
  - you (can|may) (go|rest|relax|take a break|leave) [now] $
  - you are (excused|dismissed|precious)
  - (that|this|it) was [<very>] (easy|fast|quick|simple|painless)
  - everything is (<good>|fine|ok|set|clear)
  - (actually|though|after all|either way|in any case|at least|as always|as usual)
  - (i think|i believe|i guess|i suppose|it looks like|looks like|it seems)
  - (for|with) (<the> <gift>|everything) $
  - <we> (am|are) [<very>] (excited|relieved|satisfied|impressed)
  - (i feel|feeling) [much] better
  - (and|also) (thanks|thank you|have a|you too|goodbye|bye)
  - (have|has) been [<very>] (<good>|kind|patient)
  - <we> will [definitely] (enjoy|have fun) [it] $
  - (you|that) (did|does|do) ($|<good>|a <good>|help)
  - you [have] [<very>|quickly|already|certainly] (provided|gave|given|answered|helped|help|assisted|offer|offered|made|met|exceeded|saved|covered|handled|solved|explained)
  - (quickly|greatly|certainly|once again|once more|(went|gone) above and beyond|i am sure|thoroughly|clearly|easier|easy|relieved|relief|satisfied|enjoyed|thankful)
  - (you|me|us|with|all|of|for|appreciate) (the|that|this|your|all) (info|information|services|answers|details|response|advice|help|planning)
  - (answered|met|exceeded|made|all|of|to|with|were) (my|our) (questions|needs|concerns|inquiries|expectations|trip|visit|stay)
  - (<we> needed|everything <we> need|the <aid> <we> need|last thing <we> needed) [from you] [to know] $
  - (it|this|that|everything) (is [all] working|(is|was) [all] (set|set up|sorted|settled|taken care of|resolved|fixed))
  - (it|that) (worked|works) [now]
  - if <we> (need|have|think of) <anything> , <we> will [certainly|definitely] (call|ask|let you know|reach out|text|contact you) [again|back]
  - <we> (sure|certainly|definitely) will $
  - ^ again $
  - for (everything|all) [that] [you do|you did|you have done]
  - you [have] got it covered
  - you have it covered
  - (glad|happy|grateful|thankful) [that] you [did|helped|were here|could] [that|it]
  - you (did|do|have done) (that|this|it|so much) [for <us>]
  - <we> (had|will have|am going to have) (a <good> time|fun)
  - (this|that|it) (was|has been) [<very>] (fun|real|swell)
  - (<we> (wanted|want|would like|have|need|am going) to|let me|time to|just) say
  - ^ (absolutely|of course|certainly|definitely|indeed) $
  - (sorry|apologies) for [all] [of] the (trouble|confusion|hassle|bother|questions)
  - please (take care|have a|enjoy)
  - (whew|tremendously|immensely|enormously)
  - <we> will (contact you|call|text|write|be back|come back) [again|back] if <we> (need|have) <anything>
  - <we> (am|are) [all] ready for (my|our|the) <thing> $
  - one less thing to (worry|think) about
  - (sorry|apologies) (to|for) (bother|bothering|trouble|troubling|bug|bugging) you
  - (that is|what) a (load|weight) off [my mind|my shoulders]
  - (that|this) (puts|put|sets) my mind at (ease|rest)
  - <we> (was|were) [<very>] worried $
  - <we> (was|were) just (curious|checking|making sure) $

# Requests, complaints and answers that are made of the words of a courtesy.
not_courtesies:
  - appreciate (a|an|any|some|if|it if)
  - no thanks to you
  - (^|please) take care of (it|this|that|the|my)
  - ^ [so] we (good|ok|all good) $
  - (cool it|too much $|bye the way)
  - you have (a|an) <wished> <word> for
  - (of course|sure|yes|absolutely) , (you|we|it|they) (can|do|is|are|will|does|may) $
  # A change that a wish takes for granted: "have a good day at the new location".
  - (the|our|its|their) (new|other|temporary|different|replacement|alternate|alternative|substitute|sister|former|old) <thing>
  - your (temporary|replacement|alternate|substitute) <thing>
  - (new|different|temporary) (location|address|office|entrance|venue|branch|hours|time|date|gate|terminal|room|rate|price|number|schedule)
  # Irony, by its usual marks.
  - (gee|geez|jeez|gee whiz|yeah right|yeah sure|ya right|oh sure) , (thanks|thank you|great|ok)
  - (thanks|thank you) [<a_lot>] , (i guess|i suppose|genius|einstein|sherlock|captain obvious|s) $
  - (thanks|thank you) [<a_lot>] for (finally|absolutely|the non|a whole lot of|that one $|making (me|us) (wait|feel (so|like)))
  - ^ (oh|well|ugh) , [that is] just (great|perfect|wonderful|fantastic|lovely|brilliant) $
  - ^ [that is] just (great|wonderful|fantastic) , (thanks|thank you) a lot $
  - (wow|oh|well|yeah) , (great|nice|good|brilliant|real) (job|work|going|help|service) [<word>] , (thanks|thank you) a lot $
  - (some|big|fat lot of|what a) help (you|that) (are|were|was|have been) $
  - ^ (yeah right|real helpful|real nice|nice going|way to go|slow clap)
  # A negation, and not a refusal with an "ok" after it.
  - no (good|bueno) ($|at all|for|to|thanks|thank|sorry)
  - (not really|not at all|not yet|nothing|none|never) [<very>|that|all that] (good|helpful|useful|ok|fine|understood|received|ideal|perfect|sorted|set|appreciated|nice|informative)
  - no (help|useful|helpful) ($|at all|thanks|thank)
