spellings:
  i am: [i'm im]
  i will: [i'll ill]
  i have: [i've ive]
  i would: [i'd]
  you are: [you're youre]
  you will: [you'll youll]
  you have: [you've youve]
  you would: [you'd youd]
  we are: [we're]
  we will: [we'll]
  we have: [we've weve]
  we would: [we'd]
  they are: [they're theyre]
  they will: [they'll theyll]
  they have: [they've theyve]
  he is: [he's hes]
  she is: [she's shes]
  he will: [he'll]
  she will: [she'll]
  it is: [it's its]
  it will: [it'll itll]
  that is: [that's thats thas]
  that will: [that'll thatll]
  that would: [that'd thatd]
  there is: [there's theres]
  here is: [here's heres]
  what is: [what's whats wats]
  where is: [where's wheres]
  when is: [when's whens]
  who is: [who's whos]
  how is: [how's hows]
  everything is: [everything's]
  someone is: [someone's]
  let us: [let's lets]
  do not: [don't dont]
  does not: [doesn't doesnt]
  did not: [didn't didnt]
  is not: [isn't isnt ain't aint]
  are not: [aren't arent]
  was not: [wasn't wasnt]
  were not: [weren't werent]
  has not: [hasn't hasnt]
  have not: [haven't havent]
  can not: [can't cant cannot]
  could not: [couldn't couldnt]
  will not: [won't wont]
  would not: [wouldn't wouldnt]
  should not: [shouldn't shouldnt]
  going to: [gonna]
  want to: [wanna]
  got to: [gotta]
  let me: [lemme]
  give me: [gimme]
  out of: [outta]
  a lot: [alot]
  you: [u ya yu yall y'all youu oyu yuo ypu]
  with: [wtih wiht]
  for: [fro]
  now: [nwo]
  farewell: [fairwell]
  ta ta: [tata]
  again: [agian]
  there: [tehre]
  have a: [havea]
  the: [teh]
  help: [hep hlep halp]
  nothing: [nothin]
  anything: [anythin nything]
  good day: [goodday g'day]
  your: [ur yr]
  are: [r]
  please: [pls plz plse]
  ok: [okay k kk okk oki okie okey okies okays oke mkay mmk kay okiedokie aight ight]
  thanks: [thx thnx thanx thks thnks tks tnx thankz thankies]
  thank you: [ty thankyou thanku thankya tyty thnku]
  thank you so much: [tysm]
  thank you very much: [tyvm]
  ok thanks: [kthx kthanks]
  ok thanks bye: [kthxbye kthxbai]
  you are welcome: [yw yourwelcome]
  no problem: [np]
  problem: [prob probs problemo]
  bye: [bai byebye buhbye bbye]
  see you: [cya seeya]
  talk to you later: [ttyl]
  talk to you soon: [ttys]
  got to go: [gtg g2g]
  good night: [gn gnight]
  night: [nite]
  good: [gud]
  great: [gr8]
  later: [l8r]
  cool: [kool kewl]
  never mind: [nvm]
  tomorrow: [tmrw tmr tmw tomorow tommorow]
  text: [txt]
  texts: [txts]
  texting: [txting]
  messaging: [msging]
  stop to end: [stop2end]
  message: [msg]
  messages: [msgs]
  appointment: [appt]
  though: [tho]
  what: [wat wut]
  so much: [sm]
  you too: [u2]
  appreciate: [preciate apreciate appriciate]
  fabulous: [fab]
  no worries: [nw]
  perfect: [perf]
  pick up: [pickup]

# Words that may stand between the phrases of a closer. None of them can ask for anything.
soft_words:
  - i you we it that this the a an my your our me us is was are were am be been has have had
  - so very really just and for to of all with then now again as quite truly such indeed today
  - absolutely totally definitely certainly simply always ever most both much pretty perfectly plenty extremely incredibly guess

# Words that make a clause a courtesy, with soft words only.
warm_words:
  - oh ah aw aww ahh ooh wow yay well lol haha hahaha hehe lmao phew xx xo xoxo anyway anyways
  - sir madam ma'am maam master friend buddy bud mate man dude bro pal guys folks team everyone hon honey dear love boss chief ai bot assistant
  - glad happy pleased delighted thrilled honored honoured touched blessed blessings joy joyful joyous delight delightful pleasure
  - kind kindness kindest warm warmth warmest warmly heartfelt heart gracious graciousness generous generosity thoughtful sincere sincerely
  - wishes wishing sentiment sentiments words exchange conversation interaction journey path paths endeavors endeavours adventures
  - bright brighter brightest brightened sunshine smiles smile laughter happiness success peace peaceful serenity positivity prosperity wonder
  - filled beautiful magical radiant splendid marvelous marvellous magnificent glorious incredible enjoyable pleasant cherished treasured
  - endless boundless abundant immense absolute utmost deepest deeply genuinely wholeheartedly equally fond fondly mutual appreciation
  - pleasantries farewells parting echoes shine shines sparkle glow radiate overflowing brimming grace treasure
  - warms treasure flourish thrive brighten brightens cherish gentle delights serene tranquil soul spirit spirits stars
  - true exceptional outstanding
  - privilege honor honour uplifting inspiring heartwarming ahead onward forward every moment moments
  - um umm uh ha heh omg babe hun darling sweetie sweetheart sis fam bruh bestie luv homie
  - upward upwards shining radiant gratitude

# Words that add nothing to a draft's "anything else?" or its goodbye.
service_words:
  - help helping helped assist assisting assisted assistance service serve aid support need needs needed needing require required want like wish
  - anything something else other more further furthermore additional additionally anymore thing things question questions information
  - contact future anytime using used letting allowing choosing serving enjoy visit stay trip city during query queries comes satisfied
  - requiring aiding might should likes evening tonight afternoon morning case use mine some anyone
  - find look know ask provide offer able ready time way day rest currently right all out up before go sure whether done useful hope

# Words that can carry a request, a complaint or a fact, so <thing> never matches them.
signal_words:
  - i but and or also however although except unless if because what when where which who why how whose can could would should will shall must
  - is are was were do does did please btw ps plus now still yet again already instead actually only until
  - need needs needed want wants wanted looking wondering tell send give show find get book reserve cancel change call text email check make add remove
  - bring take pay sign remember forget note use confirm reply update fix schedule reschedule order buy play set help explain try let stop wait apply submit return
  - problem problems issue issues error wrong broken broke leak leaking mess mistake missing lost stolen stuck failed fail bad worse worst terrible awful useless
  - nothing late delay delayed charge charged charging overcharge fee fees bill price cost refund deposit rent balance payment discount free due owe penalty
  - urgent emergency asap sorry unfortunately confused confusing unclear runaround attitude lie lies spam headache noise smell mold bugs roaches cockroaches mice cold
  - rats flood fire eviction lawyer damage trouble insult silence complimentary upgrade voucher coupon credit
  - moved relocated closes closing opens starts expires expiring ends reopens
  - myself parking password code account address number id receipt invoice wifi manager agent human question pain hurt sick die dead alive forever

stop_words:
  - a an the i me my we us our you your yours it this that these those there here they them their
  - am is are was were be been being do does did have has had having will would shall can could may
  - of to for at in on by with from as about into regarding and or but so then also too just very really quite please kindly
  - what which who how when where why if whether any much most again now currently still already yet ever
  - oh well hi hello hey btw fyi re fwd fw ps reminder remind friendly quick heads note know let wanted going get got gets getting
  - sorry apologies apologize actually simply definitely certainly o'clock up all per

weak_words:
  - book located waiting office team find use come make take go see look like want need try reach tell give put keep
  - time day today tomorrow tonight morning afternoon evening night week weekend
  - case ticket reference ref update news information details notice message soon shortly moment right back way thing anything something
  - good great perfect nice successfully officially happy glad total cost currently scheduled planned place start hear hope sure think

negations:
  - not no never none nothing nobody neither nor without unable

# A message that gains or loses one of these says something else.
contrasts:
  - open closed available unavailable approved denied cancelled postponed delayed early late before after off out down
  - more less higher lower increase decrease above below over under minimum maximum only some except extra included excluded
  - paid unpaid overdue refunded failed succeeded valid invalid expired active inactive enabled disabled locked unlocked
  - allowed prohibited required optional free full empty north south east west left upstairs downstairs first last next previous
  - yes pending incorrect wrong broken fixed missing lost shipped delivered he she him her his daily weekly monthly yearly

days:
  - monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun
  - mondays tuesdays wednesdays thursdays fridays saturdays sundays weekday weekdays weekends
  - january february march april may june july august september october november december jan feb apr jun jul aug sep sept oct nov dec
  - today tomorrow tonight yesterday morning afternoon evening night noon midnight week weekend

references: [case ticket reference ref incident tracking request inquiry enquiry conversation session transaction correlation]
directions: [from than into replaces instead]
futures: [will shall going]

synonyms:
  - monday mon mondays
  - tuesday tue tues tuesdays
  - wednesday wed wednesdays
  - thursday thu thur thurs thursdays
  - friday fri fridays
  - saturday sat saturdays
  - sunday sun sundays
  - weekday weekdays
  - weekend weekends
  - january jan
  - february feb
  - april apr
  - june jun
  - july jul
  - august aug
  - september sep sept
  - october oct
  - november nov
  - december dec
  - 1 one
  - 2 two
  - 3 three
  - 4 four
  - 5 five
  - 6 six
  - 7 seven
  - 8 eight
  - 9 nine
  - 10 ten
  - 11 eleven
  - 12 twelve
  - book reserve reservation schedule confirm set
  - tour showing viewing
  - package parcel
  - apartment apt unit
  - buy purchase bought
  - send sent
  - start begin began
  - end finish
  - complete done
  - fix repair resolve
  - cancel cancellation
  - deny decline reject refuse
  - allow permit
  - require must mandatory
  - close shut
  - available vacant
  - cost price
  - information info
  - photo picture pic photograph
  - id identification
  - phone telephone
  - street st
  - avenue ave
  - minute min mins
  - hour hr hrs
  - bedroom br bdrm
  - team teammate colleague staff
  - help assist assistance
  - apply application
  - renew renewal
  - choose select chose
  - interest curious
  - department dept
  - pick collect collection
  - located situated
  - yes yeah yep yup
  - arrive arrival expect
  - shipped dispatched
  - delayed delay
  - prescription rx
  - car vehicle
  - doctor dr
  - refunded reimbursed
  - bill invoice

often_misspelt:
  - thanks thank appreciate appreciated goodbye bye ok okay cool great good nice perfect awesome alright excellent wonderful
  - pleasant further assist something needed goodnight fantastic
  - welcome assistance everything anything helpful grateful cheers nope yes yep sounds understood pleasure unsubscribe stop got have see much help

# Real words that are one slip from those above, or start with one.
lookalikes:
  - think thinks thunk tank tanks thane thanksgiving thankless thick than
  - greet greets groat grate grant greats greater greatest greed treat prefect perfects perfectly
  - cheeks cheese cheery cheer cheers chess chewers sound wounds rounds sounded sands sods
  - welcomed welcomes pleasures pressure appreciates goods goodies goodwill goody coolant cooler nicer niece gotham gotten haven seem seen seed seeing
  - stops stoop stopped stopover stopper yesterday okra assistants helper unsubscribed alight aright seethe
  - farther father assists assets assisi heeded seeded kneaded needs needle needles
  - peasant pheasant

# Runs of words that, in a draft, say what their key does.
paraphrases:
  closed: [not open, not be open]
  unavailable: [not available, no longer available, sold out, out of stock]
  ready pick: [can now pick, can pick, can now collect, can collect, can be picked, can now be picked, can be collected, can now be collected, can come pick, available for pick, available for collection, available to pick, available to collect, waiting for pick]
  shipped: [on its way, on the way, en route, sent out]
  delayed: [running late, running behind, behind schedule, held up]
  cancelled: [called off]
  overdue: [past due]
  free: [no charge, no cost, free of charge, on the house]
  delivered: [arrived]
  pending: [is being, are being]
  processed: [issued]
  we received your: [we got your]
  "off": [shut off, turned off, switched off]
