stop_keywords: [^ stop+ $]
carrier_keywords: [^ (stopall|stop all|unsubscribe|optout|opt out) $]
ambiguous_keywords:
  - ^ (cancel|end|quit|revoke|remove|td|unsub) $
  - ^ [please|just] , (stop+ [it|this] [now|already]|unsubscribe) , [please|thanks|thank you] $
  # People copy our instruction, or join a courtesy to the word.
  - ^ ((reply|text) stop|stop to (opt out|unsubscribe|stop|end|cancel|quit)|stop and) $
start_keywords: [^ (start|unstop|subscribe|optin|opt in) $]
resume_keywords: [^ (yes|resume) $]
beside_keywords:
  - please|kindly|sorry|hi|hello|hey|bye|goodbye|cheers|[kind|best] regards|have a (good|nice|great) day
  - (thanks|thank you) [so much|very much|a lot]
common_words: [yes no ok sure fine done bye thanks]

sets:
  offered: ["[all|these|our|future|further|more|any more|such] [<word>] (texts|messages|emails|mail|sms|notifications|reminders|alerts|newsletters|marketing|promotions|communications|updates|offers)"]
  whenever: [at any time, any time, anytime, "to <number>", "to this (message|number|email|text)", "(in|as) the subject [line]"]
offer_verbs: ["[just|simply] (reply|respond|answer|text|send|type|write|say) [back|us] [with] [the word]"]
offer_purposes:
  - "[<whenever>] (to|2) (opt out|optout|unsubscribe|unsub|be removed|stop receiving|stop getting|stop hearing from us) [(from|of) (this|our) list|[from|of] <offered>] [<whenever>]"
  - "[<whenever>] to (stop|end|cancel|quit|turn off|mute) <offered> [<whenever>]"
  - "[<whenever>] to stop [<whenever>] $"
  - to no longer (receive|get) [<offered>|these|them]
  - ^ (do not want|tired of) (these|<offered>) [anymore]
  - "[<whenever>] to (leave|be taken off|get off) (this|our|the) [mailing] list"
  - for no more <offered>
  - if you (no longer|do not) (want|wish) ([to (receive|get)] <offered>|to hear from us)
  - if you (want|wish|would like) to (opt out|unsubscribe)
  - if you would (rather not|prefer not to) (get|receive) (these|<offered>)
vague_purposes: ["[<whenever>] to (cancel|end|quit) [<whenever>] $", (opt out|optout|unsubscribe) $]

stamps:
  - (checked|last check|last checked|rechecked|as of|last updated|polled|timestamp|generated) [again] [at|on] , [<day>] (<number> ,)+
  - ^ <number>+ (check|status check)
  - (request|trace|run|job|message|correlation|event|check|tracking|log|notification|alert) id , [<word>] <number>+
  - (^ [<word>] (check|run|poll) <number> $|^ ref , [<word>] <number>+ $)
parcel_words: [parcel package shipment shipped carrier courier delivery]
references: [case ticket reference ref incident tracking request inquiry enquiry conversation session transaction correlation]
selves: [i me my myself please]
negations: [not no never none nothing nobody neither nor without unable]
weekdays: monday|mon|mondays tuesday|tue|tues|tuesdays wednesday|wed|wednesdays thursday|thu|thur|thurs|thursdays friday|fri|fridays saturday|sat|saturdays sunday|sun|sundays
months: january|jan february|feb march april|apr may june|jun july|jul august|aug september|sep|sept october|oct november|nov december|dec
days: [weekday weekdays weekends yesterday noon midnight]
loose_days: [today tomorrow tonight morning afternoon evening night week weekend]
numbers: one two three four five six seven eight nine ten eleven twelve
stop_words:
  - a an the i me my we us our you your yours it this that these those there here they them their
  - am is are was were be been being do does did have has had having will would shall can could may
  - of to for at in on by with from as about into regarding and or but so then also too just very really quite please kindly
  - what which who how when where why if whether any much most again now currently still already yet ever
  - oh well hi hello hey ok thanks thank sorry btw fyi re fwd fw ps let get got o'clock up all per

# Stored threads hold hashes of wordings that were spelt this way.
spellings: {
  i am: [i'm im], i will: [i'll ill], i have: [i've ive], i would: [i'd], you are: [you're youre], you will: [you'll youll],
  you have: [you've youve], you would: [you'd youd], we are: [we're], we will: [we'll], we have: [we've weve], we would: [we'd],
  they are: [they're theyre], they will: [they'll theyll], they have: [they've theyve], he is: [he's hes], she is: [she's shes],
  he will: [he'll], she will: [she'll], it is: [it's its], it will: [it'll itll], that is: [that's thats thas],
  that will: [that'll thatll], that would: [that'd thatd], there is: [there's theres], here is: [here's heres],
  what is: [what's whats wats], where is: [where's wheres], when is: [when's whens], who is: [who's whos], how is: [how's hows],
  everything is: [everything's], someone is: [someone's], let us: [let's lets], do not: [don't dont], does not: [doesn't doesnt],
  did not: [didn't didnt], is not: [isn't isnt ain't aint], are not: [aren't arent], was not: [wasn't wasnt], were not: [weren't werent],
  has not: [hasn't hasnt], have not: [haven't havent], can not: [can't cant cannot], could not: [couldn't couldnt],
  will not: [won't wont], would not: [wouldn't wouldnt], should not: [shouldn't shouldnt], going to: [gonna], want to: [wanna],
  got to: [gotta], let me: [lemme], give me: [gimme], out of: [outta], a lot: [alot], you: [u ya yu yall y'all youu oyu yuo ypu],
  with: [wtih wiht], for: [fro], now: [nwo], farewell: [fairwell], ta ta: [tata], again: [agian], there: [tehre], have a: [havea],
  the: [teh], help: [hep hlep halp], nothing: [nothin], anything: [anythin nything], good day: [goodday g'day], your: [ur yr], are: [r],
  please: [pls plz plse], ok: [okay k kk okk oki okie okey okies okays oke mkay mmk kay okiedokie aight ight],
  thanks: [thx thnx thanx thks thnks tks tnx thankz thankies], thank you: [ty thankyou thanku thankya tyty thnku],
  thank you so much: [tysm], thank you very much: [tyvm], ok thanks: [kthx kthanks], ok thanks bye: [kthxbye kthxbai],
  you are welcome: [yw yourwelcome], no problem: [np], problem: [prob probs problemo], bye: [bai byebye buhbye bbye],
  see you: [cya seeya], talk to you later: [ttyl], talk to you soon: [ttys], got to go: [gtg g2g], good night: [gn gnight], night: [nite],
  good: [gud], great: [gr8], later: [l8r], cool: [kool kewl], never mind: [nvm], tomorrow: [tmrw tmr tmw tomorow tommorow], text: [txt],
  texts: [txts], texting: [txting], messaging: [msging], stop to end: [stop2end], message: [msg], messages: [msgs], appointment: [appt],
  though: [tho], what: [wat wut], so much: [sm], you too: [u2], appreciate: [preciate apreciate appriciate], fabulous: [fab],
  no worries: [nw], perfect: [perf], pick up: [pickup]
}
