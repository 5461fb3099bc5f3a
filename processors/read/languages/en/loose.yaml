# Lists for what the phrases cannot explain word for word. None of them silences anything by itself.

# Signal, contrast and day words that closing talk uses too. The model weighs these; the rest veto it.
weighed_words:
  - i and is are was were do did will would should could can shall now again today already if what
  - need needs needed want wanted help looking find get take make give let set book
  - more some out off next last first one myself

# Requests made of weighed words.
not_courtesies:
  - (^|thanks|thank you|ok|and|also|now) <we> [do|still|also|just] (need|want|would like|could use) (a|an|the|you|more|some|that|it|another|help|to know)

# Words of complaint, which veto the model however polite their company.
signal_words:
  - slow slower rude rubbish garbage trash junk crap crappy lousy shoddy poor poorly pointless hopeless worthless unhelpful disaster shambles
  - nightmare joke scam fraud ripoff horrible horrid dreadful atrocious appalling pathetic ridiculous absurd stupid dumb lame nonsense waste
  - annoying irritating insulting offensive unfair unprofessional unbelievable disgusting gross nasty filthy dirty stale rotten faulty defective
  - expensive pricey overpriced difficult impossible wrongly badly hardly barely mixed messed hate hates dislike regret complaint complain
  - scratch scratches dent dents crack cracks stain stains bug glitch virus outage ignoring losing breaking ruining hanging whatever
  - worried afraid scared nervous sad lonely unhappy unsafe unwell dizzy faint
  - forgot forgotten missed skipped omitted overlooked misspelled misspelt misread misheard

# How a wish opens. The rest of its clause may be in any words.
wishes:
  - (^|and|so|now|farewell|goodbye) may (you|your|the|all|every|each|our|life)
  - (^|and|so|now|farewell|goodbye) may <thing> [<thing>] [<thing>] (you|your|upon|forever|always|ever|be with)
  - (wishing|bid|bidding|i wish|we wish) (you|thee)
  - here is to
  - (^|and) (let|might) (joy|peace|light|love|fortune|happiness|serenity|the stars|the sun|the wind)
  - sending [you] [<thing>] (love|warmth|light|hugs|wishes|vibes|blessings|smiles|gratitude|thoughts)
  - (until|till) (we|our|fate|destiny|the stars)
  - go (forth|well|gently|in peace|with grace)

# How praise of the other side, or of the talk itself, opens.
compliments:
  - ^ [oh|ah] (such [a|an]|what (a|an)) <thing> [<thing>] $
  - ^ [oh|ah] how [<very>] <thing> of you $
  - (your|such|these|those) [<thing>] [<thing>] [has|have] [<very>] (humbles|humble|humbled|honors|honours|honor|honour|moves|touches|touched|warms|warm|warmed|delights|inspires|inspire|uplifts|lifts|lift|brightens|brighten|brightened|gladdens|enchants|flatters|nourishes|fills|fill|illuminates|leaves|overwhelms) (me|us|my|our)
  - (your|such) [<thing>] <thing> knows no (bounds|limits|end|equal)
  - you [<very>] (flatter|honor|honour|humble|inspire|spoil|warm|brighten) (me|us|my|our)
  - you (are|have been) [<very>] (a|an) [true|real|rare|absolute] (beacon|ray|gift|treasure|inspiration|marvel|poet|paragon|delight|joy|blessing|credit)
  - <we> (am|are|remain) [<very>|eternally|forever|profoundly] (humbled|honored|honoured|moved|touched|flattered|enriched|in your debt|grateful|your humble)
  - <we> (will|shall) [always|forever] (treasure|cherish|carry (your|this|these|our))
  - (my|our) (heart|soul|spirit|spirits|circuits|cup) (is|are|sings|swells|soars|overflows|glows|glow|hum|brims|runneth)
  - the (pleasure|honor|honour|privilege|joy|delight|gratitude) (is|was|has been) [<thing>] (mine|ours)

warm_words:
  - benevolence benevolent eloquence eloquent magnanimous graciously courteous noble esteemed dearest fondest humbled humbly gladness
  - tranquillity tranquility bliss blissful harmony fortune starlight moonlight sunlight radiance luminous splendor splendour
  - exquisite sublime enchanting charming wondrous wisdom eternally profoundly sweetest loveliest kindred companion

# What keeps a person's message from closing, though we might sign off with it.
not_closers:
  # It awaits something from us.
  - (look|looking) forward to ((hearing|hear) (from|back)|[receiving|getting] (your|a|an|the) [<thing>] (reply|response|answer|update|call|email|feedback|confirmation|quote|thoughts|news))
  - (in advance|ahead of time|in anticipation|^ tia $|awaiting|await|hope to hear)
  - (keep|keeping) <us> (posted|updated|informed) (please|thanks|thank)
  # It takes up an offer.
  - <we> will (take|have) (it|that|one|them|both|this one|that one) ($|thanks|thank|please|then|too)
  # Irony, by its usual marks.
  - (well|oh|ugh|wow|gee) , [is not that|is that not] [that is|this is] just (great|perfect|wonderful|fantastic|lovely|brilliant|swell|super|dandy|peachy)
  - (that|this) is just (great|wonderful|fantastic|lovely|brilliant|swell|dandy|peachy) $
  - (is not that|is that not) [just] <good>
  - ^ <good> , just <good>
  - (oh|ugh) , (joy|goody|how (wonderful|lovely|helpful))
  - just what <we> needed , not
  - (helpful|great|nice|thanks) , not $
  - (thanks|thank you) [<a_lot>] for (the|that|all the|your) (non|so called|lack of)
  - (thanks|thank you|ok) , [please|just] let <us> know $
  - (talking|talked) (over|down to|back to) <us>
