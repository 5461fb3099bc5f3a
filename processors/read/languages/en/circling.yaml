# Words about the talk itself. A clause of these alone moves nothing on, and a rewording may add them freely.
talk_words:
  - understand understood understanding comprehend grasp follow following catch caught mean meant meaning sense clear unclear clearly clearer
  - rephrase rephrasing reword restate repeat clarify clarification elaborate explain specify specific describe phrase phrasing wording worded
  - say saying said tell ask asking asked word words differently different another other again more bit little simpler simply exactly
  - sorry apologies apologize apologise pardon excuse forgive afraid unfortunately regret oops hmm hm um huh inconvenience
  - confused confusing confusion misunderstood misunderstand misunderstanding miscommunication mix missed missing lost unsure certain puzzled
  - recognize recognise recognized recognised unrecognized unrecognised interpret interpreting parse process processing decipher figure
  - trouble difficulty struggling seem seems appears looks having failed error invalid valid wrong able
  - input option selection choice entry command response reply answer request query question questions message last previous context detail details
  - help helping assist assisting assistance support service serve aid need needs looking brings bring mind ready happy glad
  - share provide send supply enter type give resend try trying retry continue proceed ahead locate pull handy possible chance
  - get quite prefer suit suits know talk talking listening discuss

# Words that mark a time or a link as the writer's own choice, and no machine's stamp.
choice_words:
  - me my like want prefer rather instead
