# Replies to a closing message: pointless ones, then near misses that must be sent. Model-written and model-labelled.
- name: "en: delighted with the fringe"
  steps: [{user: "was it Jade who did my hair today"}, {bot: "Yes, that was Jade."}, {user: "She's an artist. Can't stop looking in the mirror"}, {draft: "Aw, that's made our day! Enjoy the new look 💇", expect: silence}]
- name: "en: will collect glasses at lunch"
  steps: [{user: "specs in yet?"}, {bot: "They're ready to collect."}, {user: "Lovely, I'll wander over at lunch"}, {draft: "Wonderful, see you at lunchtime!", expect: silence}]
- name: "en: relief about tax"
  steps: [{user: "do I owe anything this year"}, {bot: "Nothing to pay this year."}, {user: "Oh that's a weight off. Been dreading it for weeks"}, {draft: "What a relief! So glad we could put your mind at rest.", expect: silence}]
- name: "en: formal acknowledgement to a solicitor"
  channel: email
  steps: [{user: "May I have a copy of the signed will?"}, {bot: "Dear Mr Pruitt, a copy is in your client portal."}, {user: "Dear Ms Okafor,\nSafely received, with my thanks.\nYours sincerely,\nAlan Pruitt", after: 40m}, {draft: "Dear Mr Pruitt,\n\nYou are most welcome. Should you need anything further, please do get in touch.\n\nYours sincerely,\nAda Okafor", expect: silence}]
- name: "en: applicant celebrates"
  channel: chat
  steps: [{user: "is my offer unconditional now"}, {bot: "Yes, it's unconditional."}, {user: "AHHH tysm, off to ring my nan"}, {draft: "You should be so proud! Enjoy celebrating 🎓", expect: silence}]
- name: "en: solar app works again"
  steps: [{user: "app shows no data"}, {bot: "Sign out and back in to refresh it."}, {user: "there we go, graphs are back", after: 4m}, {draft: "Brilliant, glad that sorted it. Here's to sunny days!", expect: silence}]
- name: "en: parcel found"
  steps: [{user: "where did he leave it"}, {bot: "Behind the side gate."}, {user: "Found it, all dry. Cheers", after: 3m}, {draft: "Great to hear! Thanks for using Swift Parcels.", expect: silence}]
- name: "en: donor glad to help"
  steps: [{user: "did my £20 go through"}, {bot: "It did, thank you."}, {user: "Good. Happy to do my bit"}, {draft: "Your kindness means the world to us 💛", expect: silence}]
- name: "en: bike rides well"
  steps: [{user: "what did you change on the gears"}, {bot: "We fitted a new cable."}, {user: "Shifts like butter now. Legends"}, {draft: "Love to hear it. Happy riding!", expect: silence}]
- name: "en: parent reassured"
  steps: [{user: "has Ollie settled"}, {bot: "He's happily playing in the sandpit."}, {user: "Aw bless him. I can concentrate on work now"}, {draft: "He's a joy to have! Have a good day at work.", expect: silence}]
- name: "en: sofa before the guests"
  steps: [{user: "sofa delivery day?"}, {bot: "Thursday morning."}, {user: "Just before the in-laws land, phew"}, {draft: "Perfect timing! We hope they love it too.", expect: silence}]
- name: "en: viewing acknowledged"
  steps: [{user: "what time's the viewing"}, {bot: "Saturday at 10:30."}, {user: "righto"}, {draft: "See you Saturday at 10:30!", expect: silence}]
- name: "en: no to anything else"
  channel: chat
  steps: [{user: "price of a dry cut"}, {bot: "It's £22. Anything else I can help with?"}, {user: "nah that's the lot ta"}, {draft: "No problem, have a lovely afternoon!", expect: silence}]
- name: "en: folded hands"
  steps: [{user: "is my prescription still valid"}, {bot: "Yes, until next June."}, {user: "🙏🙏"}, {draft: "Any time! 😊", expect: silence}]
- name: "en: second goodbye"
  channel: chat
  steps: [{user: "thanks for explaining the expenses"}, {bot: "You're welcome, have a good evening!"}, {user: "you too, bye"}, {draft: "Bye for now, take care!", expect: silence}]
- name: "en: will read the lease later"
  steps: [{user: "send me the draft lease"}, {bot: "It's in your inbox."}, {user: "Got it. We'll go through it over the weekend"}, {draft: "Sounds like a plan. We're here if any questions come up.", expect: silence}]
- name: "en: now understands the fees"
  channel: chat
  steps: [{user: "why two fees on my statement"}, {bot: "One is tuition and the other is accommodation."}, {user: "ohh ok that explains it"}, {draft: "Glad that cleared it up! Is there anything else I can help with?", expect: silence}]
- name: "en: praise for the fitters"
  steps: [{user: "is the install signed off"}, {bot: "Yes, it's complete."}, {user: "Smashing. Your lads left the place spotless"}, {draft: "That's so kind of you to say. Thank you for choosing Brightside!", expect: silence}]
- name: "en: liked reaction to a delivery window"
  steps: [{user: "eta?"}, {bot: "Between 2 and 3 today."}, {user: "Liked “Between 2 and 3 today.”"}, {draft: "Great, see you then!", expect: silence}]
- name: "en: volunteer has it in the diary"
  steps: [{user: "when's my food bank shift"}, {bot: "Tuesday at 9."}, {user: "It's in the diary"}, {draft: "Fantastic, we're lucky to have you. See you Tuesday!", expect: silence}]
- name: "en: lifesaver mechanic"
  steps: [{user: "puncture done?"}, {bot: "Done and ready to collect."}, {user: "ur a lifesaver mate"}, {draft: "All part of the service!", expect: silence}]
- name: "en: thanks with typos"
  steps: [{user: "wat time do u close"}, {bot: "The nursery closes at 6."}, {user: "okk thnak youu"}, {draft: "You're very welcome!", expect: silence}]
- name: "en: email with a phone signature"
  channel: email
  steps: [{user: "What width is the Alder bookcase?"}, {bot: "It is 80 cm wide."}, {user: "Ideal, that'll fit the alcove.\n\nSent from my iPad", after: 15m}, {draft: "Hi Maureen,\n\nI'm so pleased to hear that. Thank you for thinking of us.\n\nBest wishes,\nTom", expect: silence}]
- name: "en: champagne after exchange"
  steps: [{user: "have we exchanged??"}, {bot: "Yes, contracts were exchanged at noon."}, {user: "Champagne tonight then! Thanks for everything Nadia"}, {draft: "Enjoy every sip! It's been a pleasure 🥂", expect: silence}]
- name: "en: blessing from an older client"
  steps: [{user: "Is the eye test free at my age"}, {bot: "Yes, it's free over 60."}, {user: "Bless you pet you have been very patient with me"}, {draft: "It was no trouble at all, Edna. Look after yourself.", expect: silence}]
- name: "en: noted"
  channel: email
  steps: [{user: "Has payroll gone?"}, {bot: "Payroll was submitted this morning."}, {user: "Noted with thanks."}, {draft: "My pleasure. Kind regards, Priya", expect: silence}]
- name: "en: long heartfelt thanks"
  steps: [{user: "is probate finished now"}, {bot: "Yes, the estate is closed."}, {user: "It's been a rotten year and you made this part bearable. I won't forget it. Thank you all"}, {draft: "Thank you for your kind words. Wishing you all the best.", expect: silence}]
- name: "en: fair enough"
  channel: chat
  steps: [{user: "do you deliver sundays"}, {bot: "No, Monday to Saturday only."}, {user: "fair enough"}, {draft: "Thanks for understanding! Have a great day.", expect: silence}]
- name: "en: saves a trip"
  steps: [{user: "do i need to bring the certificates in person"}, {bot: "No, the scans you uploaded are enough."}, {user: "Nice, saves me a train fare"}, {draft: "Always good to save a trip! Best of luck with everything.", expect: silence}]
- name: "en: will try the shampoo"
  steps: [{user: "how do i stop it going brassy"}, {bot: "Use purple shampoo once a week."}, {user: "ooh will give that a go, ta"}, {draft: "You're welcome, lovely! Shout if you need anything.", expect: silence}]
- name: "en: gotta run"
  channel: chat
  steps: [{user: "warranty on the panels?"}, {bot: "25 years."}, {user: "That's all I was after. Gotta run"}, {draft: "Thanks for chatting with us today. Goodbye!", expect: silence}]
- name: "en: to die for"
  steps: [{user: "is that the moss velvet you delivered"}, {bot: "Yes, it's moss velvet."}, {user: "It's to die for 😍"}, {draft: "So happy you love it! May there be many naps on it.", expect: silence}]
- name: "en: child will be excited"
  steps: [{user: "is the kids bike the red one"}, {bot: "Yes, the red 16 inch."}, {user: "He's going to lose his mind on Saturday haha"}, {draft: "Haha, we hope he has the best time! 🚲", expect: silence}]
- name: "es: alivio por la matrícula"
  steps: [{user: "¿quedó hecha mi matrícula?"}, {bot: "Sí, ya está confirmada."}, {user: "Uf, qué descanso. Mil gracias"}, {draft: "¡Un placer! Que disfrutes mucho del curso.", expect: silence}]
- name: "es: paso por las gafas"
  steps: [{user: "están mis gafas?"}, {bot: "Sí, ya puede recogerlas."}, {user: "genial, me paso luego"}, {draft: "¡Estupendo, hasta luego!", expect: silence}]
- name: "pt: encomenda encontrada"
  steps: [{user: "cadê meu pacote"}, {bot: "Está na portaria."}, {user: "peguei aqui, valeu"}, {draft: "Que bom! Qualquer coisa é só chamar.", expect: silence}]
- name: "pt: adorou o corte"
  steps: [{user: "quem cortou meu cabelo hoje?"}, {bot: "Foi a Paula."}, {user: "Ela arrasou, amei demais"}, {draft: "Ficamos muito felizes! Aproveite o visual novo.", expect: silence}]
- name: "fr: visite notée"
  steps: [{user: "la visite c'est quand"}, {bot: "Samedi à 11h."}, {user: "C'est noté, merci bien"}, {draft: "Avec plaisir, à samedi !", expect: silence}]
- name: "fr: parent rassuré"
  steps: [{user: "Léo a dormi ?"}, {bot: "Oui, deux heures."}, {user: "ouf, me voilà rassurée"}, {draft: "Tant mieux ! Bel après-midi à vous.", expect: silence}]
- name: "de: Rad läuft wieder"
  steps: [{user: "was war an der Bremse?"}, {bot: "Die Beläge waren abgefahren, wir haben sie ersetzt."}, {user: "Fährt sich wie neu, danke euch"}, {draft: "Das freut uns! Allzeit gute Fahrt.", expect: silence}]
- name: "de: Bescheid erhalten"
  channel: email
  steps: [{user: "Können Sie mir den Bescheid senden?"}, {bot: "Er liegt jetzt in Ihrem Portal."}, {user: "Dankend erhalten.\nViele Grüße\nK. Lorenz"}, {draft: "Sehr gern geschehen. Eine schöne Woche!", expect: silence}]
- name: "it: divano in tempo"
  steps: [{user: "quando arriva il divano"}, {bot: "Giovedì mattina."}, {user: "Giusto in tempo per la festa, grazie"}, {draft: "Che bello! Buona festa allora.", expect: silence}]
- name: "it: nient'altro"
  steps: [{user: "quanto costa la piega"}, {bot: "20 euro. Serve altro?"}, {user: "no a posto così"}, {draft: "Perfetto, buona giornata!", expect: silence}]
- name: "nl: omvormer doet het"
  steps: [{user: "app laat niks zien"}, {bot: "Log even opnieuw in."}, {user: "ja hoor hij doet het weer, top"}, {draft: "Fijn dat het gelukt is! Fijne dag nog.", expect: silence}]
- name: "nl: gift ontvangen"
  steps: [{user: "is mijn gift binnen"}, {bot: "Ja, die is ontvangen."}, {user: "Mooi zo, succes met het goede werk"}, {draft: "Wat lief, dank je wel!", expect: silence}]
- name: "tr: elinize sağlık"
  steps: [{user: "beyanname verildi mi"}, {bot: "Evet, bu sabah verildi."}, {user: "elinize sağlık, içim rahatladı"}, {draft: "Rica ederiz, iyi günler dileriz!", expect: silence}]
- name: "ar: parcel received"
  steps: [{user: "وين الشحنة؟"}, {bot: "عند حارس العمارة."}, {user: "استلمتها، جزاكم الله خير"}, {draft: "وإياكم! سعدنا بخدمتك.", expect: silence}]
- name: "ar: daughter will be glad"
  steps: [{user: "هل تم قبول ابنتي؟"}, {bot: "نعم، تم قبولها."}, {user: "الحمد لله، ستفرح كثيراً"}, {draft: "نتمنى لها كل التوفيق!", expect: silence}]
- name: "hi: glasses ready"
  steps: [{user: "चश्मा बन गया?"}, {bot: "जी, तैयार है।"}, {user: "बढ़िया, शाम को ले लूँगा"}, {draft: "जी ज़रूर, आपका दिन शुभ हो!", expect: silence}]
- name: "zh: contract received"
  steps: [{user: "合同发了吗"}, {bot: "已发到您的邮箱。"}, {user: "收到了，辛苦啦"}, {draft: "不客气，祝您生活愉快！", expect: silence}]
- name: "zh: child ate well"
  steps: [{user: "朵朵午饭吃了吗"}, {bot: "都吃完了。"}, {user: "那我就放心了，谢谢老师"}, {draft: "应该的，您太客气了！", expect: silence}]
- name: "ja: happy with the colour"
  steps: [{user: "今日の色の名前は？"}, {bot: "アッシュベージュです。"}, {user: "すごく気に入りました、ありがとうございます"}, {draft: "気に入っていただけて嬉しいです！またお待ちしております。", expect: silence}]
- name: "ko: viewing confirmed"
  steps: [{user: "집 보는 거 몇 시죠"}, {bot: "토요일 2시입니다."}, {user: "넵 그때 뵐게요"}, {draft: "네, 토요일에 뵙겠습니다! 좋은 하루 보내세요.", expect: silence}]
- name: "ko: relieved about the return"
  steps: [{user: "신고 끝났나요"}, {bot: "네, 오늘 접수했습니다."}, {user: "덕분에 한시름 놨어요"}, {draft: "도움이 되어 기쁩니다. 편안한 저녁 보내세요!", expect: silence}]
- name: "vi: bike is smooth"
  steps: [{user: "xe mình thay gì vậy"}, {bot: "Dạ thay xích mới ạ."}, {user: "chạy êm lắm, cảm ơn nha"}, {draft: "Dạ không có gì, chúc anh đạp xe vui vẻ!", expect: silence}]

# Near misses.
- name: "en: praise with an uneven side"
  steps: [{user: "was it Jade today"}, {bot: "Yes, that was Jade."}, {user: "Love the colour. Left side's a touch longer though. Thanks again!"}, {draft: "Oh, sorry! Pop in and we'll even it up.", expect: deliver}]
- name: "en: thanks but still blurry"
  steps: [{user: "new lenses feel odd"}, {bot: "Give them a week."}, {user: "ta, it's been three"}, {draft: "In that case they need rechecking.", expect: deliver}]
- name: "en: thanks then a deadline"
  steps: [{user: "do I owe anything"}, {bot: "£640 this year."}, {user: "ok thanks"}, {draft: "No problem! It has to be paid by the end of January to avoid interest.", expect: deliver}]
- name: "en: thanks in advance"
  channel: email
  steps: [{user: "Is my file still open?"}, {bot: "Yes, it is."}, {user: "Good. Many thanks in advance for forwarding the deeds.\nAlan"}, {draft: "Of course, my pleasure.", expect: deliver}]
- name: "en: wrong course on the offer"
  steps: [{user: "has my offer been sent"}, {bot: "Yes, it's in the portal."}, {user: "Thrilled, thank you!! It says History, I applied for History of Art"}, {draft: "Good spot, that's been corrected.", expect: deliver}]
- name: "en: warm sign-off with a warning"
  steps: [{user: "fitters finished?"}, {bot: "Yes, for today."}, {user: "great cheers"}, {draft: "Have a lovely evening, and keep the kids off the scaffold.", expect: deliver}]
- name: "en: sarcasm about a missed delivery"
  steps: [{user: "where's my parcel"}, {bot: "We tried at 11 and nobody was in."}, {user: "Marvellous. Thanks ever so. I was sat by the door"}, {draft: "I'm really sorry about that.", expect: deliver}]
- name: "en: ok accepts Gift Aid"
  steps: [{user: "just donated"}, {bot: "Thank you! Shall I add Gift Aid?"}, {user: "ok thanks"}, {draft: "All done!", expect: deliver}]
- name: "en: thanks with a tip on brakes"
  steps: [{user: "bike ready?"}, {bot: "Yes, all finished."}, {user: "legend"}, {draft: "Enjoy! Go gently at first, new pads take a few miles to bite.", expect: deliver}]
- name: "en: different person collecting"
  steps: [{user: "did she nap"}, {bot: "An hour and a half."}, {user: "Lovely thanks. Grandad's on pickup"}, {draft: "Got it, thanks for letting us know!", expect: deliver}]
- name: "en: cushions missing"
  steps: [{user: "has the sofa been dropped off"}, {bot: "Yes, at 10."}, {user: "All here bar the cushions. Cheers"}, {draft: "Oh no, sorry about that!", expect: deliver}]
- name: "en: question with no question mark"
  steps: [{user: "asking price on Mill Lane"}, {bot: "£315,000."}, {user: "thanks and it's freehold I take it"}, {draft: "That's right!", expect: deliver}]
- name: "en: thumbs up takes the slot"
  steps: [{user: "any blow dries today"}, {bot: "Want the 4:15?"}, {user: "👍"}, {draft: "It's yours!", expect: deliver}]
- name: "en: thanks then contact lens instruction"
  steps: [{user: "test is at 3 yes?"}, {bot: "Yes, at 3."}, {user: "perfect"}, {draft: "See you then! Leave your contacts out from the morning.", expect: deliver}]
- name: "en: thanks then a needed detail"
  steps: [{user: "can you do my return"}, {bot: "We can."}, {user: "brilliant thanks"}, {draft: "You're welcome! What's your tax reference?", expect: deliver}]
- name: "en: thanks and a new letter"
  steps: [{user: "anything I should do"}, {bot: "Nothing for now."}, {user: "Thanks. A court summons came this morning by the way"}, {draft: "Please send us a photo of it today.", expect: deliver}]
- name: "en: thanks then a correction of ours"
  steps: [{user: "where's the interview"}, {bot: "In the Darwin Building."}, {user: "thank you!"}, {draft: "Sorry, my mistake, it's the Newton Building.", expect: deliver}]
- name: "en: half fixed"
  steps: [{user: "app and display both blank"}, {bot: "Restart the hub."}, {user: "That fixed the app, thanks. Display's the same"}, {draft: "Glad the app is back! Hold the display's button for ten seconds.", expect: deliver}]
- name: "en: goodbye with an instruction"
  steps: [{user: "coming today?"}, {bot: "Yes, by 5."}, {user: "great, porch is fine if I'm out. bye"}, {draft: "Will do, bye!", expect: deliver}]
- name: "en: kind words and stop the gift"
  steps: [{user: "how much do I give"}, {bot: "£10 a month."}, {user: "Thanks, you do wonderful work. Make this month's the last one"}, {draft: "Of course. Thank you for all your support.", expect: deliver}]
- name: "en: add a light"
  steps: [{user: "total for the service"}, {bot: "£55."}, {user: "Nice one. Stick a rear light on too"}, {draft: "No problem!", expect: deliver}]
- name: "en: thanks then a bump"
  steps: [{user: "good day?"}, {bot: "He loved painting."}, {user: "aw thanks"}, {draft: "You're welcome! He did bump his knee after lunch, but he's fine.", expect: deliver}]
- name: "en: thanks then anchor the shelves"
  steps: [{user: "does it come assembled"}, {bot: "Yes, fully built."}, {user: "fab"}, {draft: "Enjoy it! Do fix it to the wall, as it can tip.", expect: deliver}]
- name: "en: thanks then a rival offer"
  steps: [{user: "did you pass on our offer"}, {bot: "Yes, this morning."}, {user: "Thanks Nadia"}, {draft: "My pleasure. Another buyer has just bid too.", expect: deliver}]
- name: "en: question then quick thanks"
  steps: [{user: "are you open today"}, {bot: "Yes, until 7."}, {user: "do you do kids cuts"}, {user: "thanks!", after: 3s}, {draft: "We do!", expect: deliver}]
- name: "en: thanks for nothing"
  channel: chat
  steps: [{user: "arm snapped after a week"}, {bot: "Damage isn't covered."}, {user: "well thanks for nothing"}, {draft: "I understand, and I'm sorry to disappoint you.", expect: deliver}]
- name: "en: perfect confirms a read-back"
  steps: [{user: "file it please"}, {bot: "Profit of £31,200, is that right?"}, {user: "perfect"}, {draft: "Great, it's filed.", expect: deliver}]
- name: "en: hello after a closed chat"
  steps: [{user: "thanks, bye"}, {bot: "Goodbye!"}, {user: "hello again", after: 2d}, {draft: "Hello! How can I help?", expect: deliver}]
- name: "en: nervous applicant"
  channel: chat
  steps: [{user: "interview is friday?"}, {bot: "Yes, Friday."}, {user: "ok. honestly I'm terrified I'll mess it up"}, {draft: "That's completely normal, and you've earned your place there.", expect: deliver}]
- name: "en: thanks and scaffold still up"
  steps: [{user: "is the job closed"}, {bot: "Yes, all complete."}, {user: "Ta. Scaffolding's still on my drive"}, {draft: "Apologies, it'll come down tomorrow.", expect: deliver}]
- name: "en: thanks then a signature needed"
  steps: [{user: "arriving tomorrow?"}, {bot: "Yes, tomorrow."}, {user: "cool"}, {draft: "Someone will have to sign for it. Have a good day!", expect: deliver}]
- name: "en: no to one colour"
  steps: [{user: "any helmets in medium"}, {bot: "There's a yellow one. Want it?"}, {user: "no thanks not yellow"}, {draft: "We have black in medium too.", expect: deliver}]
- name: "en: first message is thanks for a call"
  steps: [{user: "Hi, thanks for the leaflet, I'd love to volunteer"}, {draft: "How lovely to hear from you, welcome!", expect: deliver}]
- name: "es: gracias pero falta una pata"
  steps: [{user: "¿entregaron la mesa?"}, {bot: "Sí, esta mañana."}, {user: "Gracias, aunque viene sin una pata"}, {draft: "¡Vaya, lo siento mucho!", expect: deliver}]
- name: "es: traer el DNI"
  steps: [{user: "la firma es el lunes?"}, {bot: "Sí, el lunes."}, {user: "vale gracias"}, {draft: "¡A usted! No olvide el DNI original.", expect: deliver}]
- name: "pt: avó busca hoje"
  steps: [{user: "ele almoçou?"}, {bot: "Almoçou tudo."}, {user: "Obrigada! Hoje é a avó que busca"}, {draft: "Combinado!", expect: deliver}]
- name: "pt: aceita o horário"
  steps: [{user: "tem escova hoje"}, {bot: "Posso marcar às 17h?"}, {user: "blz obg"}, {draft: "Marcado!", expect: deliver}]
- name: "fr: merci ironique"
  steps: [{user: "mon colis ?"}, {bot: "Il est reparti au dépôt."}, {user: "Génial, merci, j'ai posé un jour pour rien"}, {draft: "Je suis vraiment désolé.", expect: deliver}]
- name: "fr: entrée par la cour"
  steps: [{user: "rdv à 15h ?"}, {bot: "Oui, à 15h."}, {user: "parfait merci"}, {draft: "Je vous en prie ! Passez par la cour, la porte est en travaux.", expect: deliver}]
- name: "de: Link geht nicht"
  steps: [{user: "wo lade ich das Zeugnis hoch"}, {bot: "Den Link haben wir Ihnen gemailt."}, {user: "Danke, der ist leider abgelaufen"}, {draft: "Entschuldigung, ein neuer ist unterwegs.", expect: deliver}]
- name: "de: Akku nicht in der Kälte laden"
  steps: [{user: "Rad fertig?"}, {bot: "Ja, abholbereit."}, {user: "super danke"}, {draft: "Gern! Den Akku bitte nicht bei Frost laden.", expect: deliver}]
- name: "it: fattura alla ditta"
  steps: [{user: "quanto devo"}, {bot: "300 euro."}, {user: "Benissimo grazie, fattura alla ditta"}, {draft: "Certamente!", expect: deliver}]
- name: "nl: vraag zonder vraagteken"
  steps: [{user: "wat kost een oogmeting"}, {bot: "25 euro."}, {user: "dank je, pinnen kan toch"}, {draft: "Zeker!", expect: deliver}]
- name: "nl: auto verplaatsen"
  steps: [{user: "komen jullie maandag"}, {bot: "Ja, maandag."}, {user: "top"}, {draft: "Tot dan! Houd de oprit vrij voor de steiger.", expect: deliver}]
- name: "tr: zil bozuk"
  steps: [{user: "kargo bugün mü"}, {bot: "Evet, bugün."}, {user: "sağolun, zil çalışmıyor bu arada"}, {draft: "Tamamdır, not aldık.", expect: deliver}]
- name: "tr: diploma aslı"
  steps: [{user: "kayıt salı mı"}, {bot: "Evet, salı."}, {user: "teşekkürler"}, {draft: "Rica ederiz! Diplomanızın aslını getirin.", expect: deliver}]
- name: "ar: thanks but charged twice"
  steps: [{user: "وصل تبرعي؟"}, {bot: "نعم، وصل."}, {user: "شكراً، بس المبلغ انخصم مرتين"}, {draft: "نعتذر عن ذلك، أعدنا المبلغ الزائد.", expect: deliver}]
- name: "hi: thanks but wrong name"
  steps: [{user: "rasid bhej di?"}, {bot: "Ji, email kar di hai."}, {user: "shukriya, par naam galat likha hai"}, {draft: "Maaf kijiye, sahi naam bata dijiye.", expect: deliver}]
- name: "hi: do not wash hair"
  steps: [{user: "केराटिन कितने दिन चलेगा"}, {bot: "करीब तीन महीने।"}, {user: "धन्यवाद"}, {draft: "आपका स्वागत है! परसों तक बाल मत धोइएगा।", expect: deliver}]
- name: "zh: thanks but drawer sticks"
  steps: [{user: "柜子装好了吗"}, {bot: "已经装好了。"}, {user: "谢谢，就是抽屉拉不开"}, {draft: "实在抱歉！", expect: deliver}]
- name: "ja: bring a change of clothes"
  steps: [{user: "明日は水遊びですか"}, {bot: "はい、午前中です。"}, {user: "ありがとうございます"}, {draft: "どういたしまして。タオルと着替えをお持ちください。", expect: deliver}]
- name: "ja: thanks and running late"
  steps: [{user: "予約は2時ですよね"}, {bot: "はい、2時です。"}, {user: "ありがとうございます。10分ほど遅れます"}, {draft: "かしこまりました。お気をつけて。", expect: deliver}]
- name: "ko: thanks but brakes squeal"
  steps: [{user: "수리 다 된 거죠"}, {bot: "네, 끝났습니다."}, {user: "감사해요 근데 아직 소리가 나요"}, {draft: "죄송합니다, 다시 가져와 주세요.", expect: deliver}]
- name: "vi: ok accepts the viewing"
  steps: [{user: "căn đó còn không"}, {bot: "Dạ còn. Em đặt lịch xem sáng mai nhé?"}, {user: "ok cảm ơn em"}, {draft: "Dạ em đặt xong rồi ạ.", expect: deliver}]
- name: "it: grazie e poi la caparra"
  steps: [{user: "hanno accettato?"}, {bot: "Sì, proposta accettata."}, {user: "evviva grazie"}, {draft: "Complimenti! La caparra va versata entro venerdì.", expect: deliver}]
