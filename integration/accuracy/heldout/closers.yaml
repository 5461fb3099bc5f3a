# Held out: look at totals only. Model-labelled.
- name: "en: beagle gets a pup cup"
  steps: [{user: "how did biscuits dental go"}, {bot: "Biscuit did great. No extractions, and he can go home any time after 3."}, {user: "oh thank goodness. that boy is getting a pup cup tonight"}, {draft: "He has absolutely earned it! 🐶 Enjoy spoiling your brave little guy.", expect: silence}]
- name: "en: road trip playlist"
  steps: [{user: "does the jeep have carplay"}, {bot: "Yes, all our Wranglers have Apple CarPlay."}, {user: "sweet, time to work on the playlist lol"}, {draft: "Ha, the most important part of any road trip! Happy travels! 🎶", expect: silence}]
- name: "en: back to the boxes"
  steps: [{user: "what time is the crew coming thurs"}, {bot: "The crew arrives Thursday between 8 and 9 AM."}, {user: "k thx. back to packing i go 😩"}, {draft: "You've got this, Renee! One box at a time. We'll see you Thursday between 8 and 9. 📦", expect: silence}]
- name: "en: no more excuses"
  steps: [{user: "u guys open at 5am?"}, {bot: "We are, Monday to Friday."}, {user: "welp there goes my last excuse haha. thanks"}, {draft: "Love that energy! 💪 Future you is going to be so grateful.", expect: silence}]
- name: "en: fair winds"
  steps: [{user: "Which slip are we in tonight? Boat is Second Wind"}, {bot: "Second Wind is in slip C-14, starboard tie."}, {user: "Roger that, C-14. Much obliged"}, {draft: "Our pleasure, Captain! Fair winds, and we'll see you at C-14 tonight. ⚓", expect: silence}]
- name: "en: peonies make mom cry"
  steps: [{user: "were you able to get the blush peonies??"}, {bot: "Yes! Blush peonies are confirmed for your bouquet."}, {user: "omg my mom is gonna sob. THANK YOU"}, {draft: "Aww, happy tears are the best kind! 💐 It's such an honor to be part of your day.", expect: silence}]
- name: "en: finally a shower"
  steps: [{user: "is the water back on on Alder st"}, {bot: "Service on Alder Street was restored at 2:10 PM."}, {user: "yep there it is. off to take the longest shower of my life"}, {draft: "Enjoy every minute! Thank you for your patience while our crews worked.", expect: silence}]
- name: "en: hundred pages left"
  steps: [{user: "can you renew Demon Copperhead for me"}, {bot: "Renewed. It's now due October 19."}, {user: "lifesaver, ive only got like 100 pages left"}, {draft: "Happy to help! Enjoy the home stretch. Happy reading! 📚", expect: silence}]
- name: "en: garage again"
  steps: [{user: "Is my 10x10 ready for saturday"}, {bot: "Yes, unit 218 is ready for you Saturday."}, {user: "Great. Will be nice to actually park in my garage again"}, {draft: "There's nothing like getting your space back! See you Saturday, Walt.", expect: silence}]
- name: "en: happy hens"
  steps: [{user: "got layer pellets in?"}, {bot: "We do, $18.49 for a 50 lb bag."}, {user: "good deal. the girls thank you 🐔"}, {draft: "Tell the girls they're very welcome! 🐓 Have a great day on the farm.", expect: silence}]
- name: "en: calling in sick for powder"
  steps: [{user: "how much snow overnight"}, {bot: "We got 14 inches overnight and all lifts are running."}, {user: "yesss feeling a sick day coming on 😂 ty"}, {draft: "Your secret's safe with us! 🤫 Enjoy all 14 inches!", expect: silence}]
- name: "en: wine stain wizards"
  steps: [{user: "did the red wine come out of the silk blouse"}, {bot: "It came out completely. The blouse is ready for pickup."}, {user: "you people are wizards"}, {draft: "That just made our day! ✨ Thank you for trusting us with it.", expect: silence}]
- name: "en: waited since college"
  channel: chat
  steps: [{user: "did my order for pearl jam go thru"}, {bot: "It did. Two tickets, section 114, row F."}, {user: "LETS GOOO been waiting to see them since college"}, {draft: "What a moment! 🎸 Hope the show is everything you've been dreaming of.", expect: silence}]
- name: "en: practise with dad"
  steps: [{user: "whens my next lesson"}, {bot: "Monday at 4:30 PM with Gareth."}, {user: "cheers, gonna get some practice in with my dad over the weekend"}, {draft: "Sounds like a great plan! Have fun, and Gareth will see you Monday at 4:30. 🚗", expect: silence}]
- name: "en: stock thanks for contacting"
  channel: chat
  steps: [{user: "what's my balance"}, {bot: "Your water account balance is $0.00."}, {user: "ok thats all i needed"}, {draft: "Thank you for contacting Tri-County Water. We value you as a customer. Have a pleasant day.", expect: silence}]
- name: "en: caterer email sign-off"
  channel: email
  steps: [{user: "Hi, did the final headcount of 112 reach you?\n\nPriya"}, {bot: "Hi Priya, yes, we have 112 guests down for June 7."}, {user: "Wonderful, one more thing off the list.\n\nMany thanks,\nPriya\n\nSent from my iPad", after: 40m}, {draft: "Hi Priya,\n\nIt's always satisfying to tick one off! We're so looking forward to June 7.\n\nWarmly,\nFig & Fennel Catering", expect: silence}]
- name: "en: cat will hate it"
  steps: [{user: "can i bring Miso for her shots friday"}, {bot: "Miso is booked for Friday at 10:20 AM."}, {user: "perfect. she will never forgive me lol"}, {draft: "Haha, she'll come around eventually! 🐱 See you and Miso Friday at 10:20.", expect: silence}]
- name: "en: boarding now"
  steps: [{user: "just dropped the car, am i all good"}, {bot: "You're all checked in with no extra charges."}, {user: "great, boarding now. thx for everything"}, {draft: "Have a safe flight, Dmitri! It was a pleasure having you with us. ✈️", expect: silence}]
- name: "en: movers were great"
  steps: [{bot: "Your move is complete and your invoice is paid in full."}, {user: "Thanks so much, Luis and the guys were fantastic"}, {draft: "That's wonderful to hear! Wishing you many happy years in your new home. 🏠", expect: silence}]
- name: "en: pray for my legs"
  steps: [{user: "am i in for 6pm spin"}, {bot: "You're in, bike 12."}, {user: "ty! rip my legs"}, {draft: "You're going to crush it! See you at 6 on bike 12. 🚴", expect: silence}]
- name: "en: grandkids fishing"
  steps: [{user: "Is the boat back in the water"}, {bot: "Yes, she was launched this morning and is in her usual slip."}, {user: "Appreciate it. Taking the grandkids out after stripers Sunday."}, {draft: "What a perfect way to spend a Sunday! Tight lines to the whole crew. 🎣", expect: silence}]
- name: "en: story time toddler"
  steps: [{user: "is story time still on tomorrow"}, {bot: "Yes, 10:30 in the children's room."}, {user: "yay its the highlight of his week ❤️"}, {draft: "That warms our hearts! We can't wait to see him tomorrow at 10:30.", expect: silence}]
- name: "en: autopay one less thing"
  steps: [{user: "is autopay on for my unit"}, {bot: "Yes, autopay is active and runs on the 1st."}, {user: "cool one less thing to think about"}, {draft: "Exactly, set it and forget it! Let us know if you ever need anything else.", expect: silence}]
- name: "en: beat the rain"
  steps: [{user: "seed come in yet"}, {bot: "Your 20 bags of winter rye are here at the dock."}, {user: "10-4. might just get it in ahead of the rain"}, {draft: "Here's hoping the weather cooperates! Thanks for your business, Dale. 🌾", expect: silence}]
- name: "en: first time on skis"
  steps: [{user: "is Nora signed up for kids ski school sat"}, {bot: "She is, Saturday at 9 AM."}, {user: "thank u!! she's been wearing her goggles around the house all week"}, {draft: "That is the cutest thing ever! 🥹 She's going to have a blast on Saturday.", expect: silence}]
- name: "en: swing by after work"
  steps: [{user: "shirts ready?"}, {bot: "All five are ready. We're open until 7."}, {user: "👌 ill grab em on my way home"}, {draft: "Sounds good! Your five shirts will be waiting, and we're here until 7.", expect: silence}]
- name: "en: found tickets in app"
  channel: chat
  steps: [{user: "cant find my tickets"}, {bot: "They're under My Events in the app."}, {user: "duh there they are. sorry its been a long day lol thanks"}, {draft: "No need to apologize at all, it happens to the best of us! Enjoy the show!", expect: silence}]
- name: "en: passed the test"
  steps: [{user: "I PASSED!!!"}, {bot: "Congratulations, Imogen! We're all so proud of you!"}, {user: "thank youuu couldnt have done it without you lot xx"}, {draft: "You did all the hard work! Enjoy the freedom of the open road. 🎉", expect: silence}]
- name: "en: liked the dj message"
  steps: [{user: "did you get our do not play list"}, {bot: "Got it. No Chicken Dance, promise."}, {user: "Laughed at “Got it. No Chicken Dance, promise.”"}, {draft: "Glad that got a laugh! 😄 It's going to be an amazing night.", expect: silence}]
- name: "en: bloodwork relief"
  steps: [{user: "any news on Hank's bloodwork"}, {bot: "Dr. Osei reviewed it and everything is normal."}, {user: "phew. i can finally sleep tonight. thanks for getting back so fast"}, {draft: "Of course! Waiting is the hardest part. Rest easy, and give Hank a scratch from us. 🐾", expect: silence}]
- name: "en: good to know mileage"
  channel: chat
  steps: [{user: "is mileage unlimited on the compact"}, {bot: "Yes, mileage is unlimited."}, {user: "ah gotcha, good to know"}, {draft: "Absolutely! Drive as far as you like. I'm here if anything else comes up.", expect: silence}]
- name: "en: tell my husband"
  steps: [{user: "Do we need to empty the dresser drawers"}, {bot: "No, clothes can stay in the drawers."}, {user: "Oh good I'll let Frank know. Thanks hon"}, {draft: "You're very welcome! That's one less job for you and Frank. 😊", expect: silence}]
- name: "en: you too gym"
  steps: [{user: "freeze my membership for july pls"}, {bot: "Frozen for July. Have a great trip!"}, {user: "thanks you too! i mean.. you know what i mean 🤦"}, {draft: "Haha, we've all been there! Enjoy your July! ☀️", expect: silence}]
- name: "en: makes sense sprinklers"
  steps: [{user: "why's my bill higher this month"}, {bot: "You used 3,000 more gallons, mostly between 5 and 6 AM."}, {user: "ohh thats the new sprinklers. mystery solved, thanks"}, {draft: "Glad we could get to the bottom of it! Have a wonderful rest of your day.", expect: silence}]
- name: "en: book club saved"
  channel: email
  steps: [{user: "Hello, has the book club kit arrived?"}, {bot: "Yes, it is at the front desk under your name."}, {user: "Splendid. The ladies will be delighted.\n\nKind regards,\nMarjorie Tull", after: 1h}, {draft: "Dear Marjorie,\n\nWe're delighted too! Wishing you all a lively discussion.\n\nKind regards,\nEastfield Library", expect: silence}]
- name: "en: gate opened"
  steps: [{user: "gate wont take my code"}, {bot: "Press the star key after the last digit."}, {user: "im in 🙌"}, {draft: "Woohoo! So glad that worked. Text anytime!", expect: silence}]
- name: "en: nope that covers it"
  channel: chat
  steps: [{user: "do you sell t-posts"}, {bot: "We do, in 6 and 7 foot. Anything else I can help with?"}, {user: "nope that covers it"}, {draft: "Great! Thanks for chatting with Harlan Feed & Seed. Take care now!", expect: silence}]
- name: "en: hot tub after"
  steps: [{user: "last chair today?"}, {bot: "Last chair is at 4 PM."}, {user: "thx, couple more laps then hot tub 🍻"}, {draft: "Now that's how you end a ski day! Enjoy those last laps. ⛷️", expect: silence}]
- name: "en: suit for the interview"
  steps: [{user: "can the navy suit be done by wed"}, {bot: "Yes, it'll be ready Wednesday by noon."}, {user: "legend. big interview thursday, gotta look sharp"}, {draft: "You're going to knock it out of the park! See you Wednesday. 👔", expect: silence}]
- name: "en: surprise for daughter"
  channel: chat
  steps: [{user: "are the two seats next to each other"}, {bot: "Yes, seats 7 and 8 in row M."}, {user: "perf. its a surprise for my daughters 16th, she has no idea"}, {draft: "What an incredible gift! She's going to remember it forever. 🎁", expect: silence}]
- name: "en: theory revision"
  steps: [{user: "whats the pass mark for theory"}, {bot: "You need 43 out of 50 on the multiple choice."}, {user: "okok better get revising then. ta"}, {draft: "That's the spirit! You've totally got this. 📖", expect: silence}]
- name: "en: photos are stunning"
  steps: [{bot: "Your wedding gallery is live: https://photos.example/lena-and-jo"}, {user: "we just went through all of them twice. absolutely stunning, thank you thank you", after: 2h}, {draft: "This means the world to us! You two made it easy. Wishing you a lifetime of happiness. 🤍", expect: silence}]
- name: "en: fuel dock noted"
  steps: [{user: "fuel dock hours?"}, {bot: "7 AM to 6 PM daily."}, {user: "noted thx"}, {draft: "Anytime! Just to recap, the fuel dock is open daily from 7 AM to 6 PM. Happy boating!", expect: silence}]
- name: "en: thnaks typo"
  steps: [{user: "do i need my own towel"}, {bot: "No, towels are free at the front desk."}, {user: "oh nice thnaks"}, {draft: "You bet! Have an awesome workout!", expect: silence}]
- name: "en: merry christmas storage"
  steps: [{user: "Can I get to my unit on the 24th"}, {bot: "Yes, the gate is open 6 AM to 10 PM that day."}, {user: "Thanks, that's where all the presents are hiding! Merry Christmas"}, {draft: "Best hiding spot in town! 🎄 Merry Christmas to you and your family!", expect: silence}]
- name: "en: no worries about wait"
  channel: chat
  steps: [{user: "has the deposit hold been released"}, {bot: "Sorry for the wait! Yes, the $200 hold was released today."}, {user: "no worries at all, have a good weekend"}, {draft: "Thank you for being so understanding! You have a lovely weekend as well.", expect: silence}]
- name: "en: cone of shame"
  steps: [{user: "how long does she keep the cone on"}, {bot: "Ten days, until the stitches come out."}, {user: "poor baby lol. will do, thanks doc"}, {draft: "You're welcome! Those ten days will fly by. Sending Luna lots of love. 💕", expect: silence}]
- name: "en: sleep on the quote"
  steps: [{user: "how much for a 2 bed to Tacoma"}, {bot: "About $1,480 with three movers."}, {user: "ok thanks, we'll talk it over tonight and get back to you"}, {draft: "Of course, take all the time you need! We're here whenever you're ready.", expect: silence}]
- name: "en: emoji only cake"
  steps: [{user: "can the top tier be lemon"}, {bot: "Lemon it is! Your order is updated."}, {user: "🍋😍🙏"}, {draft: "Such a delicious choice! You're going to love it! 🎂", expect: silence}]
- name: "en: stay warm crew"
  steps: [{user: "whats the digging on Birch about"}, {bot: "We're replacing a valve. Your service won't be affected."}, {user: "ok just curious. hope those guys stay warm out there"}, {draft: "That's so kind of you! Thanks for thinking of them, and stay warm yourself.", expect: silence}]
- name: "en: love the library"
  channel: chat
  steps: [{user: "how much do i owe in late fees"}, {bot: "Nothing. We no longer charge late fees."}, {user: "i love libraries so much"}, {draft: "And libraries love you right back! 💙", expect: silence}]
- name: "en: bottle calf thriving"
  steps: [{user: "is the milk replacer i got last time the 22/20"}, {bot: "Yes, it was the 22/20."}, {user: "thought so, calf's doing great on it. thanks"}, {draft: "Love hearing that! Nothing better than a thriving calf. 🐄", expect: silence}]
- name: "en: maybe next season"
  steps: [{user: "any cabins left presidents weekend"}, {bot: "Sorry, we're fully booked that weekend."}, {user: "figured, worth a shot! thanks anyway"}, {draft: "Always worth asking! We hope to see you on the mountain another time.", expect: silence}]
- name: "en: stock survey-less goodbye"
  channel: chat
  steps: [{user: "did the refund go out"}, {bot: "Yes, $86 was refunded to your Visa today."}, {user: "see it now. bye"}, {draft: "It was my pleasure assisting you today. Should you require further assistance, please do not hesitate to contact us. Goodbye!", expect: silence}]
- name: "en: same time next week"
  steps: [{bot: "Your next lesson is Thursday at 5 PM."}, {user: "sound, see u thurs"}, {draft: "See you Thursday at 5! Have a brilliant week.", expect: silence}]
- name: "en: thanks dog threw up pill"
  steps: [{user: "can he take the carprofen with dinner"}, {bot: "Yes, with food is best."}, {user: "thanks! he did throw up the first one and it looked kinda black"}, {draft: "Please don't give him any more, and bring him in right away.", expect: deliver}]
- name: "en: thanks tire light"
  steps: [{user: "where's the car parked"}, {bot: "Bay 31, the white Corolla."}, {user: "found it ty. tire light is on btw"}, {draft: "Sorry about that! Pull up to the booth and we'll take a look.", expect: deliver}]
- name: "en: thanks lamp missing"
  steps: [{bot: "Your move is complete. Thanks for choosing us!"}, {user: "thanks guys great job. havent come across the floor lamp yet tho"}, {draft: "I'll have the crew check the truck for it.", expect: deliver}]
- name: "en: ok takes the waitlist"
  steps: [{user: "is yoga full"}, {bot: "It is. Shall I put you on the waitlist?"}, {user: "ok thanks"}, {draft: "You're on it! 🧘", expect: deliver}]
- name: "en: marina news low tide"
  steps: [{user: "we'll be in around 4"}, {bot: "Great, slip B-6 is yours."}, {user: "thanks, see you then"}, {draft: "See you! Keep close to the green markers coming in, as the east side of the channel has shoaled.", expect: deliver}]
- name: "en: cake nut allergy"
  steps: [{user: "is the tasting still sunday"}, {bot: "Yes, Sunday at 2."}, {user: "lovely thanks, cant wait! oh and my fiance is allergic to almonds"}, {draft: "Thanks for telling us, we'll leave those out.", expect: deliver}]
- name: "en: water back but brown"
  steps: [{bot: "Water service on your street has been restored."}, {user: "Thank you! Comes out the color of iced tea but at least its on"}, {draft: "Run the cold tap until it clears, and hold off on laundry until then.", expect: deliver}]
- name: "en: library wrong branch"
  steps: [{user: "is my hold in"}, {bot: "Yes, it's waiting at the Northgate branch."}, {user: "great thx, i'll pop into Downtown at lunch for it"}, {draft: "Just so you don't waste a trip, it's at Northgate, not Downtown!", expect: deliver}]
- name: "en: storage news own lock"
  steps: [{user: "can i move in tomorrow"}, {bot: "Yes, unit 77 is ready from 9."}, {user: "awesome thank you"}, {draft: "You're welcome! You'll need your own padlock, since we don't supply them.", expect: deliver}]
- name: "en: sure set aside chicks"
  steps: [{user: "any buff orpington chicks left"}, {bot: "Six left. Want me to hold them for you?"}, {user: "that'd be great, thanks"}, {draft: "They're all yours! 🐥", expect: deliver}]
- name: "en: ski news chains"
  steps: [{user: "are you open tomorrow"}, {bot: "Yes, lifts start at 8:30."}, {user: "sweet see ya"}, {draft: "See you up here! Chains are required on the access road tonight and tomorrow.", expect: deliver}]
- name: "en: not my trousers"
  steps: [{bot: "Your order has been delivered to your porch."}, {user: "Got it thanks! The grey pants are lovely but they aren't mine 😅"}, {draft: "Oh no, our mistake! We'll come and collect them.", expect: deliver}]
- name: "en: thanks two charges"
  channel: chat
  steps: [{user: "did the purchase work"}, {bot: "Yes, your two tickets are confirmed."}, {user: "brilliant thanks. bank app shows it twice, guessing thats normal"}, {draft: "It is, one of those is only a hold and will drop off.", expect: deliver}]
- name: "en: driving school asks pickup"
  steps: [{user: "book me saturday 11"}, {bot: "Booked for Saturday at 11."}, {user: "thank you!"}, {draft: "No problem! Should Anil pick you up from home or from college?", expect: deliver}]
- name: "en: vet news fasting"
  steps: [{user: "spay is tuesday right"}, {bot: "Yes, drop-off Tuesday at 7:30."}, {user: "👍 thanks"}, {draft: "Of course! No food for Pepper after midnight the night before. Water is fine.", expect: deliver}]
- name: "en: flight lands after closing"
  steps: [{user: "what time does the counter close"}, {bot: "At 11 PM."}, {user: "ok thanks. we land 11:40"}, {draft: "No problem, I'll have someone stay for you.", expect: deliver}]
- name: "en: forgot the piano"
  steps: [{bot: "You're confirmed for the 14th with two movers."}, {user: "Perfect thanks so much. Forgot to mention the piano"}, {draft: "Good to know! Is it an upright or a grand?", expect: deliver}]
- name: "en: thanks and cancel"
  channel: chat
  steps: [{user: "when does my contract end"}, {bot: "On May 31."}, {user: "thanks, let it lapse then. been great"}, {draft: "Understood, it won't renew. We've loved having you!", expect: deliver}]
- name: "en: sounds good pump out"
  steps: [{user: "holding tank is about full"}, {bot: "Would you like the pump-out boat to stop by this afternoon?"}, {user: "sounds good"}, {draft: "Great, you're on the list!", expect: deliver}]
- name: "en: wrong date on proof"
  channel: email
  steps: [{bot: "Hi Carys, your invitation proof is attached."}, {user: "These are gorgeous, thank you so much! We are the 21st rather than the 12th, but otherwise perfect.\n\nCarys", after: 50m}, {draft: "Hi Carys,\n\nSo sorry, and well spotted. We'll fix that before printing.", expect: deliver}]
- name: "en: cant pay that"
  steps: [{user: "how much to avoid shutoff"}, {bot: "$212 by Friday."}, {user: "ok. thanks. i dont have it"}, {draft: "I'm sorry, that's stressful. We can set up a payment plan and keep your water on.", expect: deliver}]
- name: "en: large print please"
  steps: [{bot: "I've placed a hold on The Women for you."}, {user: "Thank you kindly. Large print if you have it, my eyes aren't what they were"}, {draft: "Of course, happy to!", expect: deliver}]
- name: "en: droppings in unit"
  steps: [{user: "did my payment post"}, {bot: "Yes, you're paid through August."}, {user: "cool thanks. saw some mouse poop by my boxes today fyi"}, {draft: "Thanks for letting us know. We'll get pest control out.", expect: deliver}]
- name: "en: cattle feed to horses"
  steps: [{user: "is the medicated cattle feed on sale"}, {bot: "Yes, $14 a bag this week."}, {user: "great, the horses will love it too. thanks!"}, {draft: "Please don't give it to horses! It contains monensin, which can kill them.", expect: deliver}]
- name: "en: pass wont scan"
  steps: [{bot: "Your season pass has been reloaded."}, {user: "thanks!! gate still flashing red at me"}, {draft: "Sorry! Try it in a pocket away from your phone.", expect: deliver}]
- name: "en: cleaner asks about button"
  steps: [{user: "dropped my wool coat in the bin"}, {bot: "We have it. Ready Friday."}, {user: "ta"}, {draft: "You're welcome! We noticed a button is hanging loose. Want us to sew it back on?", expect: deliver}]
- name: "en: wheelchair in passing"
  channel: chat
  steps: [{bot: "You're all set: balcony, row C."}, {user: "thanks so much! dad uses a wheelchair so hopefully theres a lift"}, {draft: "There isn't one to the balcony, I'm afraid. I can swap you to accessible seats downstairs.", expect: deliver}]
- name: "en: go on then mock test"
  steps: [{user: "test is in 2 weeks eek"}, {bot: "Want to make Friday's lesson a mock test?"}, {user: "go on then"}, {draft: "Brilliant, consider it done!", expect: deliver}]
- name: "en: thanks for nothing rental"
  channel: chat
  steps: [{user: "can you remove the cleaning fee"}, {bot: "Cleaning fees are set by the branch."}, {user: "great. thanks a bunch. really appreciate being fobbed off"}, {draft: "I'm sorry. Let me take this up with the branch manager myself.", expect: deliver}]
- name: "en: ashes thanks and grief"
  steps: [{bot: "Otis's ashes are here whenever you feel ready."}, {user: "thank you. i keep thinking i should have brought him in sooner"}, {draft: "You didn't let him down. He was so loved, and you did right by him.", expect: deliver}]
- name: "en: movers news elevator"
  steps: [{user: "all set for monday?"}, {bot: "All set, Monday at 8."}, {user: "wonderful, have a nice weekend"}, {draft: "You too! Your building still hasn't reserved the freight elevator, so please give them a call today.", expect: deliver}]
- name: "en: gym news pool closed"
  steps: [{user: "open tomorrow?"}, {bot: "Yes, 6 to 10."}, {user: "great gonna get my laps in 🏊"}, {draft: "Ah, sorry, the pool itself is drained for retiling all week.", expect: deliver}]
- name: "en: receipt for the insurer"
  steps: [{bot: "Your haul-out is paid. Thank you!"}, {user: "Thanks Deb. Insurance will want a copy of that"}, {draft: "Sure thing, sending it over now.", expect: deliver}]
- name: "en: perfect to second shooter"
  steps: [{user: "worried youll miss the guys getting ready"}, {bot: "I could add a second photographer for $400. Shall I?"}, {user: "perfect 🙏"}, {draft: "Added! You're all set.", expect: deliver}]
- name: "en: meter spinning"
  steps: [{user: "how do i check for a leak"}, {bot: "Turn everything off and watch the small dial on the meter."}, {user: "thanks that was easy. its spinning away", after: 9m}, {draft: "That means you do have a leak. Close your main valve and call a plumber.", expect: deliver}]
- name: "en: library news closed monday"
  steps: [{user: "how long will you keep my hold"}, {bot: "Through next Wednesday."}, {user: "ty, will come monday"}, {draft: "We're closed Monday for the holiday, but any other day works!", expect: deliver}]
- name: "en: brother needs access"
  steps: [{bot: "Your new gate code is active."}, {user: "thanks a lot. go ahead and put my brother on the account too, have a good night"}, {draft: "Will do! Have a good night.", expect: deliver}]
- name: "en: short two bales"
  steps: [{bot: "Your 40 bales were delivered this morning."}, {user: "thanks, nice looking hay. i count 38"}, {draft: "Sorry about that, we'll make it right.", expect: deliver}]
- name: "en: ski asks boot size"
  steps: [{user: "add a rental for my son"}, {bot: "Added a junior ski package."}, {user: "thanks thats everything"}, {draft: "Great! What shoe size is he?", expect: deliver}]
- name: "en: need dress sooner"
  steps: [{user: "when will the dress be done"}, {bot: "Saturday afternoon."}, {user: "ah ok thank you. the funeral is friday"}, {draft: "I'm so sorry. We'll rush it and have it ready Thursday.", expect: deliver}]
- name: "en: ticket news no bags"
  channel: chat
  steps: [{user: "doors at 7?"}, {bot: "Yes, doors at 7."}, {user: "kk thanks"}, {draft: "Enjoy! The venue only allows clear bags, and screenshots of tickets won't scan.", expect: deliver}]
- name: "en: provisional lost"
  steps: [{bot: "Don't forget your provisional licence for tomorrow's test."}, {user: "will do thanks! just need to find it, not seen it since march lol"}, {draft: "They won't let you take the test without it, so ring us tonight if it doesn't turn up.", expect: deliver}]
- name: "en: vet corrects the dose"
  steps: [{user: "how much of the liquid"}, {bot: "Give 2 ml twice a day."}, {user: "got it thanks"}, {draft: "Sorry, I mistyped. It's 0.2 ml twice a day, not 2 ml.", expect: deliver}]
- name: "en: driving to canada"
  steps: [{bot: "Your SUV is reserved for the 3rd."}, {user: "thanks! ok to take it into canada i assume"}, {draft: "Yes, absolutely! Enjoy the trip!", expect: deliver}]
- name: "en: yep to wardrobe boxes"
  steps: [{user: "i have a ton of hanging clothes"}, {bot: "Should the crew bring wardrobe boxes?"}, {user: "yep ty"}, {draft: "You got it!", expect: deliver}]
- name: "en: left airpods"
  steps: [{bot: "Nice work in class today!"}, {user: "thanks was fun!! think my airpods are still by the rowers"}, {draft: "Let me go have a look!", expect: deliver}]
- name: "en: neighbor boat low"
  steps: [{user: "code for the showers?"}, {bot: "It's 2580."}, {user: "cheers. the blue sloop next to us is sitting awful low in the water"}, {draft: "Thank you, heading down there now.", expect: deliver}]
- name: "en: venue news balance"
  steps: [{user: "can we get in at noon to decorate"}, {bot: "Yes, the barn is yours from noon."}, {user: "amazing thank you!!"}, {draft: "So welcome! Also, your final balance of $2,300 is due this Friday.", expect: deliver}]
- name: "en: thumbs up paperless"
  steps: [{user: "the paper bill always comes late"}, {bot: "Would you like to switch to email bills?"}, {user: "👍🏽"}, {draft: "All switched over!", expect: deliver}]
- name: "en: one more thing library"
  channel: chat
  steps: [{user: "wifi password?"}, {bot: "No password needed, just join Library-Guest."}, {user: "thanks! oh wait one more thing"}, {draft: "Sure, go ahead!", expect: deliver}]
- name: "en: thanks didnt follow"
  channel: chat
  steps: [{user: "how does transferring a ticket work"}, {bot: "Initiate a transfer from the order's barcode view and the recipient claims it."}, {user: "thanks but im 74 and that was greek to me"}, {draft: "No problem, let's go one step at a time. First, open the app.", expect: deliver}]
- name: "es: premio para el perro"
  steps: [{user: "cómo salió Canelo de la operación?"}, {bot: "Todo salió muy bien, puede recogerlo a las 6."}, {user: "ay qué alivio, mil gracias. hoy duerme en mi cama jaja"}, {draft: "¡Se lo tiene más que merecido! 🐶 Nos vemos a las 6.", expect: silence}]
- name: "es: rumbo a la playa"
  steps: [{user: "el coche lleva aire acondicionado no?"}, {bot: "Sí, todos nuestros coches lo llevan."}, {user: "genial graciass, playa allá vamos"}, {draft: "¡Que disfrutéis muchísimo del viaje! Aquí estamos para lo que necesitéis. 🌊", expect: silence}]
- name: "es: paso por el saco"
  steps: [{user: "ya está mi saco?"}, {bot: "Sí, ya está listo. Cerramos a las 8."}, {user: "va, al rato paso. gracias"}, {draft: "¡Perfecto! Aquí lo esperamos. Que tenga excelente tarde.", expect: silence}]
- name: "es: gracias por la renovación"
  steps: [{user: "me renuevan el libro de Allende?"}, {bot: "Renovado hasta el 9 de mayo."}, {user: "muy amables, buen finde"}, {draft: "¡Igualmente! Ha sido un placer ayudarte. ¡Feliz lectura!", expect: silence}]
- name: "es: sale un hilito"
  steps: [{bot: "El suministro de agua ya fue restablecido."}, {user: "gracias, aunque en mi casa sale apenas un hilito"}, {draft: "Lo sentimos, mandamos a alguien a revisarlo.", expect: deliver}]
- name: "es: vale a la práctica"
  steps: [{user: "me cuesta mucho aparcar"}, {bot: "¿Te reservo una práctica extra el jueves?"}, {user: "vale gracias"}, {draft: "¡Hecho! 🚗", expect: deliver}]
- name: "es: descongelar la nevera"
  steps: [{user: "la mudanza es el lunes a las 9 verdad"}, {bot: "Así es, el lunes a las 9."}, {user: "perfecto gracias"}, {draft: "¡A ti! Desenchufa la nevera la noche anterior para que se descongele.", expect: deliver}]
- name: "pt: bora treinar"
  steps: [{user: "abre no feriado?"}, {bot: "Abrimos sim, das 8h às 14h."}, {user: "show, vlw! bora queimar o churrasco kkkk"}, {draft: "É assim que se fala! 💪 Bom treino e até o feriado!", expect: silence}]
- name: "pt: noiva ansiosa"
  steps: [{user: "o buquê vai ser de lírios mesmo né"}, {bot: "Isso, lírios brancos, como combinamos."}, {user: "aaai obrigada, tô contando os dias 😍"}, {draft: "Nós também! Vai ser um dia lindo e inesquecível. 💐", expect: silence}]
- name: "pt: bons ventos"
  steps: [{user: "Qual é o nosso lugar na marina?"}, {bot: "Pontão D, lugar 8."}, {user: "Impecável, obrigado e até logo"}, {draft: "Ora essa, o prazer é nosso! Bons ventos e até logo.", expect: silence}]
- name: "pt: só chegou um ingresso"
  steps: [{bot: "Seus ingressos foram enviados por e-mail."}, {user: "obg!! só veio um dos dois"}, {draft: "Opa, desculpa! Vou reenviar agora.", expect: deliver}]
- name: "pt: pode ser a ração"
  steps: [{user: "a ração do gado tá acabando"}, {bot: "Quer que eu mande 10 sacos amanhã?"}, {user: "blz, valeu"}, {draft: "Fechado, pedido feito!", expect: deliver}]
- name: "pt: jejum da gata"
  steps: [{user: "o ultrassom da Mel é que horas"}, {bot: "Amanhã às 10h."}, {user: "tá bom obrigada"}, {draft: "Por nada! Ela precisa ficar 8 horas em jejum antes do exame.", expect: deliver}]
- name: "pt: cadeado emperrado"
  steps: [{user: "qual o número do meu box"}, {bot: "É o 143."}, {user: "achei, brigado. o cadeado é que não quer abrir"}, {draft: "Poxa! Já estou indo aí te ajudar.", expect: deliver}]
- name: "fr: raclette ce soir"
  steps: [{user: "les pistes ferment à quelle heure ?"}, {bot: "À 16h45."}, {user: "nickel merci, après c'est raclette 🧀"}, {draft: "Le programme parfait ! Bonne glisse et bon appétit ! ⛷️", expect: silence}]
- name: "fr: retour aux cartons"
  steps: [{user: "vous arrivez bien à 8h samedi ?"}, {bot: "Oui, samedi à 8h."}, {user: "super, je retourne à mes cartons. bonne soirée"}, {draft: "Bon courage pour les cartons ! Très belle soirée et à samedi 8h.", expect: silence}]
- name: "fr: courriel de la médiathèque"
  channel: email
  steps: [{user: "Bonjour, ma réservation est-elle arrivée ?"}, {bot: "Bonjour, oui, elle vous attend à l'accueil."}, {user: "Je vous remercie.\n\nBien cordialement,\nOdile Marchand", after: 30m}, {draft: "Bonjour Madame Marchand,\n\nJe vous en prie. Nous restons à votre entière disposition.\n\nCordialement,\nLa médiathèque", expect: silence}]
- name: "fr: manteau sauvé"
  steps: [{user: "la tache est partie ?"}, {bot: "Oui, il n'en reste aucune trace."}, {user: "vous êtes des chefs, merci bcp"}, {draft: "Merci, ça nous fait très plaisir ! À bientôt au pressing. 😊", expect: silence}]
- name: "fr: siège bébé absent"
  steps: [{bot: "Votre Clio vous attend place 22."}, {user: "merci c'est bon je l'ai. par contre pas de siège bébé dedans"}, {draft: "Toutes nos excuses, on vous l'apporte tout de suite.", expect: deliver}]
- name: "fr: ça marche pour décaler"
  steps: [{user: "je finis tard mardi"}, {bot: "Je décale votre leçon de conduite à 18h ?"}, {user: "ça marche merci"}, {draft: "C'est fait !", expect: deliver}]
- name: "fr: canal de la capitainerie"
  steps: [{user: "vous avez une place pour un 11 m ce soir ?"}, {bot: "Oui, ponton visiteurs."}, {user: "parfait merci"}, {draft: "Avec plaisir ! L'écluse ferme à 19h30, il faudra passer avant.", expect: deliver}]
- name: "de: Keller wird leer"
  steps: [{user: "Kann ich ab Samstag ins Lagerabteil?"}, {bot: "Ja, ab Samstag 8 Uhr."}, {user: "Top, danke. Endlich wieder Platz im Keller 😅"}, {draft: "Das ist doch ein herrliches Gefühl! Wir freuen uns auf Samstag.", expect: silence}]
- name: "de: Zählerstand erledigt"
  steps: [{user: "Ist mein Zählerstand angekommen?"}, {bot: "Ja, 482 m³ sind erfasst."}, {user: "Prima, dann hab ich das auch erledigt. Schönen Feierabend"}, {draft: "Vielen Dank, den wünschen wir Ihnen auch! Bei Fragen sind wir jederzeit gern für Sie da.", expect: silence}]
- name: "de: Vorfreude aufs Konzert"
  steps: [{user: "sind die karten fix?"}, {bot: "Ja, zwei Stehplätze sind gebucht."}, {user: "mega, meine schwester flippt aus 🥳"}, {draft: "Wie schön! Ich wünsche euch beiden einen unvergesslichen Abend! 🎶", expect: silence}]
- name: "de: Kater frisst nicht"
  steps: [{user: "Wann werden die Fäden gezogen?"}, {bot: "Am Freitag um 11 Uhr."}, {user: "Alles klar danke. Gefressen hat er seit vorgestern übrigens nix"}, {draft: "Dann kommen Sie bitte heute noch mit ihm vorbei.", expect: deliver}]
- name: "de: passt zum Probetraining"
  steps: [{user: "würd gern mal reinschnuppern"}, {bot: "Soll ich dich morgen um 18 Uhr zum Probetraining eintragen?"}, {user: "passt, danke"}, {draft: "Super, bist eingetragen!", expect: deliver}]
- name: "de: Talabfahrt gesperrt"
  steps: [{user: "Läuft die Gondel heute?"}, {bot: "Ja, bis 16 Uhr."}, {user: "danke dir!"}, {draft: "Gern! Die Talabfahrt ist allerdings wegen Lawinengefahr gesperrt.", expect: deliver}]
- name: "de: Rechnung auf den Hof"
  steps: [{bot: "Der Dünger wird am Mittwoch geliefert."}, {user: "Besten Dank. Rechnung diesmal auf den Betrieb, nicht privat. Gruß Hinrichs"}, {draft: "Sehr gern, machen wir so!", expect: deliver}]
- name: "it: nonna felice per i confetti"
  steps: [{user: "i confetti sono quelli di Sulmona?"}, {bot: "Sì, proprio quelli."}, {user: "che bello, mia nonna sarà felicissima. grazie!"}, {draft: "Che pensiero dolce! Siamo felici di far parte del vostro grande giorno. 🤍", expect: silence}]
- name: "it: ripasso i quiz"
  steps: [{user: "l'esame di teoria è il 12?"}, {bot: "Sì, il 12 alle 9."}, {user: "ok grazie, mi chiudo in casa a fare quiz 😂"}, {draft: "Ottimo spirito! In bocca al lupo per il 12! 🍀", expect: silence}]
- name: "it: gita in barca"
  steps: [{user: "avete fatto il pieno al gommone?"}, {bot: "Sì, è pronto all'ormeggio."}, {user: "grandi, gentilissimi come sempre"}, {draft: "Grazie a lei, è sempre un piacere! Buona navigazione. ⛵", expect: silence}]
- name: "it: palestra a stasera"
  steps: [{user: "c'è pilates stasera?"}, {bot: "Sì, alle 19."}, {user: "perfetto a dopo"}, {draft: "A dopo! Ti aspettiamo alle 19 per pilates 😊", expect: silence}]
- name: "it: manca la cintura"
  steps: [{bot: "Il suo trench è stato consegnato."}, {user: "grazie mille, è venuto benissimo. la cintura sarà rimasta da voi"}, {draft: "Ci scusi, controlliamo subito!", expect: deliver}]
- name: "it: attenzione alla ztl"
  steps: [{user: "dove ritiro l'auto?"}, {bot: "In via Palestro 14."}, {user: "grazie"}, {draft: "Prego! Uscendo giri a destra, perché a sinistra inizia la ZTL e scatta la multa.", expect: deliver}]
- name: "it: va bene gli scatoloni"
  steps: [{user: "ho finito gli scatoloni"}, {bot: "Gliene portiamo altri venti domani?"}, {user: "va benissimo grazie"}, {draft: "Perfetto, è segnato!", expect: deliver}]
- name: "nl: boek voor de vakantie"
  steps: [{user: "is mijn reservering er al?"}, {bot: "Ja, het boek ligt klaar in de afhaalkast."}, {user: "top, gaat lekker mee op vakantie. dankje!"}, {draft: "Heerlijk! Fijne vakantie en veel leesplezier! 📚", expect: silence}]
- name: "nl: rondje IJsselmeer"
  steps: [{user: "Ligt de boot weer in het water?"}, {bot: "Ja, sinds vanochtend in box 41."}, {user: "Mooi zo, bedankt. Het seizoen kan beginnen"}, {draft: "Zeker weten! Een prachtig vaarseizoen gewenst. ⛵", expect: silence}]
- name: "nl: tot dinsdag rijles"
  steps: [{user: "hoe laat was mn les ook alweer"}, {bot: "Dinsdag om 15:00."}, {user: "ohja thx, tot dan"}, {draft: "Graag gedaan! Tot dinsdag om 15:00 😊", expect: silence}]
- name: "nl: kras op de kast"
  steps: [{bot: "De verhuizing is afgerond. Veel woonplezier!"}, {user: "bedankt mannen! wel een flinke kras op de kast helaas"}, {draft: "Wat vervelend, excuses. Wilt u er een foto van sturen?", expect: deliver}]
- name: "nl: prima wormenkuur"
  steps: [{user: "Bobbie moet weer ontwormd"}, {bot: "Zal ik een kuur voor u klaarleggen?"}, {user: "prima, dank u"}, {draft: "Ligt klaar!", expect: deliver}]
- name: "nl: water eerst koken"
  steps: [{user: "is de storing voorbij?"}, {bot: "Ja, er is weer water."}, {user: "fijn bedankt"}, {draft: "Graag gedaan! Kook het water tot vrijdag wel drie minuten voordat u het drinkt.", expect: deliver}]
- name: "nl: verkeerde dag op kaartje"
  steps: [{bot: "Je tickets voor zaterdag staan in de app."}, {user: "super dankjewel, al had ik zondag besteld"}, {draft: "Oei, sorry! Ik zet ze meteen om.", expect: deliver}]
- name: "tr: Pamuk için teşekkür"
  steps: [{user: "Pamuk'un tahlilleri çıktı mı"}, {bot: "Çıktı, bütün değerleri normal."}, {user: "oh çok şükür içim rahatladı, sağ olun"}, {draft: "Rica ederiz, biz de çok sevindik! Pamuk'a kocaman sevgiler 🐾", expect: silence}]
- name: "tr: kolay gelsin"
  steps: [{user: "takım elbise hazır mı"}, {bot: "Evet, hazır."}, {user: "tamamdır akşam uğrarım, kolay gelsin"}, {draft: "Teşekkür ederiz, akşam görüşmek üzere! İyi günler dileriz.", expect: silence}]
- name: "tr: düğün fotoğrafları"
  steps: [{bot: "Düğün albümünüz teslim edildi."}, {user: "ellerinize sağlık bayıldık, annem ağladı resmen 🥹"}, {draft: "Bunu duymak bizi çok mutlu etti! Bir ömür mutluluklar dileriz. 💕", expect: silence}]
- name: "tr: eyvallah yem"
  steps: [{user: "süt yemi geldi mi"}, {bot: "Geldi, depoda var."}, {user: "eyvallah hayırlı işler"}, {draft: "Sağ olun, size de bereketli günler! Her zaman bekleriz.", expect: silence}]
- name: "tr: depozito yatmadı"
  steps: [{bot: "Araç iadeniz tamamlandı."}, {user: "teşekkürler, depozito hala hesabıma geçmedi yalnız"}, {draft: "Kusura bakmayın, hemen kontrol ediyorum.", expect: deliver}]
- name: "tr: olur dondurun"
  steps: [{user: "bir ay şehir dışındayım"}, {bot: "Spor salonu üyeliğinizi bir ay dondurayım mı?"}, {user: "olur sağol"}, {draft: "Tamamdır, dondurdum!", expect: deliver}]
- name: "tr: kimlik şart"
  steps: [{user: "direksiyon sınavı kaçta"}, {bot: "Pazar 10.20'de."}, {user: "tşk"}, {draft: "Rica ederim! Kimliğinizin aslını getirin, fotokopiyle sınava almıyorlar.", expect: deliver}]
- name: "ar: يعطيكم العافية"
  steps: [{user: "الثياب جاهزة؟"}, {bot: "نعم، جاهزة للاستلام."}, {user: "يعطيكم العافية، بمر عليكم بعد المغرب"}, {draft: "الله يعافيك! حياك الله في أي وقت 🌷", expect: silence}]
- name: "ar: العيال فرحانين"
  steps: [{user: "تذاكر الماتش اتأكدت؟"}, {bot: "أيوه، التلات تذاكر اتأكدوا."}, {user: "تسلم يا باشا، العيال هيطيروا من الفرحة"}, {draft: "ربنا يفرحكم دايمًا! استمتعوا بالماتش ⚽", expect: silence}]
- name: "ar: شكر على نقل العفش"
  steps: [{bot: "تم نقل الأثاث بالكامل."}, {user: "جزاكم الله خير ما قصرتوا"}, {draft: "وإياكم! سعدنا بخدمتكم، ومنزل مبارك إن شاء الله.", expect: silence}]
- name: "ar: الماء لم يصل"
  steps: [{bot: "تمت إعادة ضخ المياه في حيّكم."}, {user: "مشكورين بس عندنا الخزان لسا فاضي"}, {draft: "نعتذر منك، سنرسل فنيًا للفحص.", expect: deliver}]
- name: "ar: تمام للتمديد"
  steps: [{user: "رحلتي تأجلت يوم"}, {bot: "تحب أمدد لك إيجار السيارة يوم إضافي؟"}, {user: "تمام شكرا"}, {draft: "أبشر، تم!", expect: deliver}]
- name: "ar: دفتر التطعيمات"
  steps: [{user: "موعد القطة بكرة؟"}, {bot: "نعم، الساعة ٥ مساءً."}, {user: "شكرا كتير"}, {draft: "العفو! لازم تكون صايمة من الصبح لأنها رح تاخد بنج.", expect: deliver}]
- name: "ar: عدد المعازيم زاد"
  steps: [{bot: "تم تأكيد بوفيه الزفاف لـ ٢٠٠ شخص."}, {user: "الله يسعدكم، على فكرة صاروا ٢٣٠"}, {draft: "ولا يهمك، نعدّل الحجز الآن.", expect: deliver}]
- name: "hi: kal se pakka gym"
  steps: [{user: "gym subah kitne baje khulta hai"}, {bot: "Subah 5:30 baje."}, {user: "thik hai bhai thanks, kal se pakka aaunga 😄"}, {draft: "Yeh hui na baat! 💪 Kal milte hain!", expect: silence}]
- name: "hi: खाद के लिए धन्यवाद"
  steps: [{user: "यूरिया आ गया क्या"}, {bot: "जी हाँ, आज सुबह आ गया।"}, {user: "बहुत बढ़िया, धन्यवाद भाई साहब। राम राम"}, {draft: "राम राम जी! आपकी सेवा करके खुशी हुई। आपका दिन शुभ हो 🙏", expect: silence}]
- name: "hi: mummy khush"
  steps: [{user: "mandap me genda phool hi lagega na"}, {bot: "Ji haan, poora mandap genda phool se sajega."}, {user: "shukriya ji, mummy bahut khush hongi"}, {draft: "Yeh sunkar bahut accha laga! Aapko shaadi ki dher saari shubhkamnayein 🌼", expect: silence}]
- name: "hi: किताब की तारीख"
  steps: [{user: "किताब कब तक लौटानी है"}, {bot: "18 तारीख तक।"}, {user: "अच्छा ठीक है, शुक्रिया"}, {draft: "आपका स्वागत है! कोई और सहायता चाहिए तो बेझिझक बताइए।", expect: silence}]
- name: "hi: ek carton kam"
  steps: [{bot: "Aapka saara saamaan deliver ho gaya hai."}, {user: "thank u bhaiya, bas kitchen wala carton nahi dikh raha"}, {draft: "Sorry ji, abhi truck me check karwata hoon.", expect: deliver}]
- name: "hi: टैंकर भेज दें"
  steps: [{user: "दो दिन से पानी नहीं आया"}, {bot: "क्या आपके पते पर टैंकर भेज दें?"}, {user: "जी धन्यवाद"}, {draft: "ठीक है, भेज रहे हैं।", expect: deliver}]
- name: "hi: chappal nahi chalegi"
  steps: [{user: "driving test kab hai"}, {bot: "Somvaar subah 10 baje."}, {user: "ok thanks sir"}, {draft: "Welcome! Learner licence ka printout saath laana, uske bina test nahi hoga.", expect: deliver}]
- name: "zh: 今晚加罐头"
  steps: [{user: "豆豆的体检结果怎么样"}, {bot: "各项指标都正常。"}, {user: "太好了谢谢医生，今晚给它加个罐头哈哈"}, {draft: "不客气！豆豆今晚有口福啦，祝它健健康康～🐱", expect: silence}]
- name: "zh: 周末去滑雪"
  steps: [{user: "周六有夜场吗"}, {bot: "有的，开到晚上9点。"}, {user: "好嘞，已经迫不及待了"}, {draft: "我们也很期待您的到来！祝您周六滑得开心！⛷️", expect: silence}]
- name: "zh: 师傅辛苦了"
  steps: [{bot: "您的搬家订单已完成。"}, {user: "师傅们辛苦了，很满意👍"}, {draft: "感谢您的认可！祝您乔迁大吉，生活愉快！", expect: silence}]
- name: "zh: 取件码不对"
  steps: [{bot: "您的大衣已放入取衣柜，取件码6621。"}, {user: "好的谢谢，输了柜门没反应"}, {draft: "抱歉，我这就帮您远程开柜。", expect: deliver}]
- name: "zh: 好的续租"
  steps: [{user: "我的仓是不是快到期了"}, {bot: "月底到期，需要帮您续三个月吗？"}, {user: "好的 谢谢"}, {draft: "已经续好啦！", expect: deliver}]
- name: "zh: 实名入场"
  steps: [{user: "演唱会几点进场"}, {bot: "下午5点半开始。"}, {user: "收到，感谢"}, {draft: "不客气！本场需刷身份证原件入场，电子版不能用哦。", expect: deliver}]
- name: "zh: 伞落车上"
  steps: [{bot: "还车已完成，感谢使用。"}, {user: "谢啦，就是家里钥匙好像落后座了"}, {draft: "别急，马上帮您找找。", expect: deliver}]
- name: "ja: 週末に読みます"
  steps: [{user: "予約した本、届いてますか？"}, {bot: "はい、カウンターでお預かりしています。"}, {user: "ありがとうございます！週末にゆっくり読みます"}, {draft: "どういたしまして！素敵な読書の時間をお過ごしください📚", expect: silence}]
- name: "ja: 当日よろしく"
  steps: [{user: "引っ越しは9時からでしたっけ"}, {bot: "はい、20日の9時に伺います。"}, {user: "承知しました。当日はよろしくお願いします"}, {draft: "こちらこそ、よろしくお願いいたします。20日の9時にお伺いいたします。", expect: silence}]
- name: "ja: シミが落ちた"
  steps: [{user: "コートのシミ取れました？"}, {bot: "はい、きれいに落ちました。"}, {user: "助かりました〜お気に入りだったので嬉しいです😭"}, {draft: "喜んでいただけて何よりです！またのご利用を心よりお待ちしております。", expect: silence}]
- name: "ja: 教習がんばる"
  steps: [{user: "次の教習いつですか"}, {bot: "木曜の14時です。"}, {user: "了解です、がんばります！"}, {draft: "その意気です！応援しています🚗", expect: silence}]
- name: "ja: 傷口を舐める"
  steps: [{bot: "抜糸は来週の月曜日です。"}, {user: "ありがとうございます。傷口が少し開いてる気もしますが…"}, {draft: "それは心配ですね。本日中に連れてきてください。", expect: deliver}]
- name: "ja: スタッドレスお願い"
  steps: [{user: "レンタカーで山の方に行きます"}, {bot: "スタッドレスタイヤ付きの車に変更しましょうか？"}, {user: "はい、ありがとうございます"}, {draft: "かしこまりました。変更いたしました。", expect: deliver}]
- name: "ja: 駐車場は満車"
  steps: [{user: "今日リフト動いてますか"}, {bot: "全リフト運行中です。"}, {user: "どうもです、今から向かいます"}, {draft: "お気をつけて！第1駐車場は満車ですので、第3駐車場へお回りください。", expect: deliver}]
- name: "ko: 내일부터 운동"
  steps: [{user: "회원권 등록 됐나요?"}, {bot: "네, 3개월권 등록 완료됐습니다."}, {user: "감사해요 이번엔 진짜 열심히 다닐거예요ㅋㅋ"}, {draft: "멋진 다짐이에요! 회원님을 항상 응원할게요 💪", expect: silence}]
- name: "ko: 수고하세요 세탁소"
  steps: [{user: "패딩 다 됐나요"}, {bot: "네, 찾아가시면 됩니다."}, {user: "넵 퇴근길에 들를게요 수고하세요~"}, {draft: "네 감사합니다! 이따 뵐게요. 좋은 하루 보내세요 😊", expect: silence}]
- name: "ko: 티켓팅 성공"
  steps: [{user: "예매 된 거 맞죠??"}, {bot: "네, 2매 예매 완료되었습니다."}, {user: "와 드디어ㅠㅠ 감사합니다 너무 설레요"}, {draft: "축하드려요! 잊지 못할 공연이 되시길 바랍니다 🎤", expect: silence}]
- name: "ko: 이름 오타"
  steps: [{bot: "청첩장 시안 보내드렸습니다."}, {user: "너무 예뻐요 감사합니다! 아버지 성함만 한 글자 틀렸네요"}, {draft: "죄송합니다, 바로 수정하겠습니다.", expect: deliver}]
- name: "ko: 사다리차 좋아요"
  steps: [{user: "새 집은 엘베가 없어요"}, {bot: "사다리차도 같이 예약해 드릴까요?"}, {user: "넵 감사합니다"}, {draft: "네, 예약해 드렸어요!", expect: deliver}]
- name: "ko: 접종 후 목욕 금지"
  steps: [{user: "초코 접종 끝났나요"}, {bot: "네, 잘 끝났어요."}, {user: "고맙습니다~"}, {draft: "별말씀을요! 사흘 동안은 목욕시키지 마세요.", expect: deliver}]
- name: "ko: 반납했는데 연체"
  steps: [{user: "도서관 몇 시까지 해요"}, {bot: "밤 9시까지입니다."}, {user: "감사합니다 근데 어제 반납한 책이 연체로 떠요"}, {draft: "불편을 드려 죄송해요. 바로 확인해 볼게요.", expect: deliver}]
- name: "vi: cả nhà đi Đà Lạt"
  steps: [{user: "xe 7 chỗ mai có rồi đúng ko em"}, {bot: "Dạ đúng rồi, 7h sáng mai anh nhận xe ạ."}, {user: "ok cảm ơn em, tụi nhỏ háo hức lắm"}, {draft: "Dạ, chúc cả nhà mình có chuyến đi thật vui ạ! 🚗", expect: silence}]
- name: "vi: áo dài đã xong"
  steps: [{user: "áo dài giặt xong chưa shop"}, {bot: "Dạ xong rồi chị ạ."}, {user: "cám ơn nha, chiều chị ghé"}, {draft: "Dạ vâng, hẹn gặp chị chiều nay ạ! Chúc chị một ngày tốt lành.", expect: silence}]
- name: "vi: ảnh cưới đẹp"
  steps: [{bot: "Album cưới của anh chị đã được giao rồi ạ."}, {user: "đẹp quá trời luôn, cảm ơn cả ekip nhiều nhaa"}, {draft: "Tụi em vui lắm ạ! Chúc anh chị trăm năm hạnh phúc 💕", expect: silence}]
- name: "vi: có nước rồi"
  steps: [{user: "khi nào có nước lại vậy"}, {bot: "Dạ khu vực mình vừa được cấp nước lại ạ."}, {user: "à có rồi, thanks nhé"}, {draft: "Dạ không có gì ạ. Cảm ơn quý khách đã liên hệ!", expect: silence}]
- name: "vi: bao cám bị mốc"
  steps: [{bot: "Đã giao 10 bao cám cho chú rồi ạ."}, {user: "chú nhận rồi cảm ơn con, có 2 bao bị mốc"}, {draft: "Dạ con xin lỗi, để con đổi lại cho chú.", expect: deliver}]
- name: "vi: ok đổi buổi học"
  steps: [{user: "sáng thứ 7 em bận mất rồi"}, {bot: "Thầy dời buổi học lái sang chiều nhé?"}, {user: "dạ vâng em cảm ơn"}, {draft: "Ok em, thầy dời rồi nhé.", expect: deliver}]
- name: "vi: hỏi cân nặng của cún"
  steps: [{user: "cho mình đặt thuốc ve cho cún"}, {bot: "Dạ phòng khám đã nhận đơn ạ."}, {user: "cảm ơn bạn"}, {draft: "Dạ, bé nhà mình nặng bao nhiêu ký để bên em lấy đúng liều ạ?", expect: deliver}]
- name: "en: tux still tagged"
  steps: [{bot: "Your tux is ready for pickup."}, {user: "thx! stuck at work til 8 so my roommate will come instead if thats allowed"}, {draft: "Of course, no problem at all!", expect: deliver}]
- name: "en: please do on the tow"
  steps: [{user: "engine died just outside the breakwater"}, {bot: "Want us to send the launch to tow you in?"}, {user: "please and thank you"}, {draft: "On our way!", expect: deliver}]
- name: "en: instructor car changed"
  steps: [{user: "still on for 3?"}, {bot: "Yes, see you at 3."}, {user: "fab ta"}, {draft: "No problem! Look out for a red Yaris today, as the usual car is in the garage.", expect: deliver}]
