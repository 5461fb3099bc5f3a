# Held out: look at totals only. Model-labelled.
- name: "en: thinking of the fur family"
  steps: [{user: "do you see rabbits"}, {bot: "We do, on weekdays."}, {draft: "Hi Paige! You crossed our minds today, so we thought we'd say hello. Hope all is well in your world! 🐾", kind: followup, after: 3d, expect: silence}]
- name: "en: bumping this up"
  channel: email
  steps: [{user: "Do you rent 12-seat vans?"}, {bot: "Yes, from $140 a day."}, {draft: "Hi Owen,\n\nJust floating this back to the top of your inbox. I know how busy things get!\n\nBest,\nCarla", kind: followup, after: 2d, expect: silence}]
- name: "en: moving is a lot"
  steps: [{user: "do you move pianos"}, {bot: "Yes, we do."}, {draft: "Hey Sunil, we know life can be a whirlwind! No pressure at all, we're in your corner whenever you need us.", kind: followup, after: 2d, expect: silence}]
- name: "en: monday motivation"
  steps: [{user: "do u have a sauna"}, {bot: "We do, in both locker rooms."}, {draft: "Happy Monday, champ! New week, new energy. Keep being awesome! 💪", kind: followup, after: 4d, expect: silence}]
- name: "en: smooth sailing check"
  steps: [{user: "is there laundry at the marina"}, {bot: "Yes, behind the ship's store."}, {draft: "Ahoy, Glenn! Just touching base to make sure it's all smooth sailing. Give us a shout anytime.", kind: followup, after: 2d, expect: silence}]
- name: "en: planning bliss"
  steps: [{user: "do you do elopements"}, {bot: "We love them! Packages start at $900."}, {draft: "Hi lovely! Sending a little sunshine your way and hoping everything is going beautifully. ✨", kind: followup, after: 5d, expect: silence}]
- name: "en: valued water customer"
  steps: [{user: "when is my bill due"}, {bot: "On the 20th."}, {draft: "Dear customer, we are following up on your recent inquiry. Please let us know if we can be of any further assistance.", kind: followup, after: 1d, expect: silence}]
- name: "en: library says hi"
  steps: [{user: "do you have a scanner"}, {bot: "Yes, it's free to use."}, {draft: "Hello from your friends at the library! It's been a little while. How have you been?", kind: followup, after: 10d, expect: silence}]
- name: "en: still on your radar"
  steps: [{user: "are the units climate controlled"}, {bot: "All the indoor ones are."}, {draft: "Hi Mel, me again! Any thoughts since we last chatted?", kind: followup, after: 2d, expect: silence}]
- name: "en: howdy from the store"
  steps: [{user: "carry goat minerals?"}, {bot: "Sure do, loose and block."}, {draft: "Howdy, Earl! Nothing new on our end, just wanted to keep in touch. Don't be a stranger!", kind: followup, after: 6d, expect: silence}]
- name: "en: did you see my text"
  steps: [{user: "do you rent snowboards"}, {bot: "Yes, at the base lodge."}, {draft: "Hey there! Not sure if you caught my last note, so here's a friendly little nudge. 😊", kind: followup, after: 1d, expect: silence}]
- name: "en: keeping the line open"
  steps: [{user: "do you clean suede"}, {bot: "We do."}, {draft: "Good afternoon! Simply reaching out to remind you that our team is always happy to help.", kind: followup, after: 3d, expect: silence}]
- name: "en: booked other movers"
  steps: [{user: "we went with another company, thanks though"}, {bot: "Understood, good luck with the move!"}, {draft: "Hi Fran! We can take 15% off your move if you book by Friday.", kind: followup, after: 2d, expect: silence}]
- name: "en: wedding called off"
  steps: [{user: "the wedding is off. we won't be needing anything"}, {bot: "I'm so sorry. Take care of yourself."}, {draft: "Hi Beth! Our spring bouquet collection just launched. Want to book a consult on Tuesday?", kind: followup, after: 7d, expect: silence}]
- name: "en: sold the boat"
  steps: [{user: "Sold the boat last month so no need for a slip or anything else"}, {bot: "Thanks for letting us know, Art."}, {draft: "Art, summer slips are 10% off through April 15. Shall I reserve yours?", kind: followup, after: 5d, expect: silence}]
- name: "en: gym hard pass"
  steps: [{user: "gonna pass on joining, its not for me"}, {bot: "No problem, thanks for trying us out."}, {draft: "We're waiving the $49 joining fee this weekend! Ready to sign up?", kind: followup, after: 3d, expect: silence}]
- name: "en: already has licence"
  steps: [{user: "passed with a different school so dont need lessons anymore"}, {bot: "Congratulations on passing!"}, {draft: "Hi Kyle, we've a lesson free on Saturday at 10. Want it?", kind: followup, after: 4d, expect: silence}]
- name: "en: no storage after all"
  steps: [{user: "ended up selling everything, not interested in a unit now"}, {bot: "Got it, thanks for telling us."}, {draft: "A 10x15 just opened on the ground floor at $129. Want me to hold it?", kind: followup, after: 2d, expect: silence}]
- name: "en: trip scrapped"
  steps: [{user: "trips cancelled, dont want a car at all. please dont follow up"}, {bot: "Understood."}, {draft: "Weekend rates just dropped to $29 a day. Book now?", kind: followup, after: 3d, expect: silence}]
- name: "en: done with skiing"
  steps: [{user: "no thanks to all of it, my knees are done with skiing"}, {bot: "Sorry to hear that. All the best!"}, {draft: "Early-bird season passes are $599 until Sunday! ⛷️", kind: followup, after: 6d, expect: silence}]
- name: "en: incision check"
  steps: [{user: "we're home, she's groggy"}, {bot: "That's normal tonight. Keep her quiet."}, {draft: "Checking in on Olive. Is she eating, and does the incision look dry?", kind: followup, after: 1d, expect: deliver}]
- name: "en: licence photo missing"
  steps: [{user: "booked the minivan online"}, {bot: "I see it, thanks!"}, {draft: "Hi Noor, we still need a photo of your driver's license before we can release the minivan.", kind: followup, after: 1d, expect: deliver}]
- name: "en: last truck that day"
  steps: [{user: "might move on the 30th"}, {bot: "We have room that day so far."}, {draft: "Just checking in, Abe. We're down to one truck on the 30th. Should I hold it for you?", kind: followup, after: 3d, expect: deliver}]
- name: "en: trial ending"
  steps: [{user: "started my free week today"}, {bot: "Welcome in!"}, {draft: "Hope you're loving the gym! Your free week ends tomorrow, and billing starts after that unless you cancel.", kind: followup, after: 6d, expect: deliver}]
- name: "en: slip came free"
  steps: [{user: "anything for a 38 footer"}, {bot: "Not right now, but you're on the waitlist."}, {draft: "A slip that fits your boat just came free on the north dock. It's yours if you want it.", kind: followup, after: 12d, expect: deliver}]
- name: "en: first dance song"
  steps: [{user: "we'll send the song list soon"}, {bot: "Sounds good!"}, {draft: "Hi you two! Have you picked your first dance song? The band needs time to learn it.", kind: followup, after: 7d, expect: deliver}]
- name: "en: usage still high"
  steps: [{user: "fixed the running toilet"}, {bot: "Great, we'll keep an eye on the meter."}, {draft: "Your meter still shows water running all night, so there may be a second leak.", kind: followup, after: 3d, expect: deliver}]
- name: "en: loan arrived"
  steps: [{user: "can you borrow that quilting book from another library"}, {bot: "I've requested it."}, {draft: "Your quilting book has arrived and is waiting at the desk.", kind: followup, after: 8d, expect: deliver}]
- name: "en: lease unsigned"
  steps: [{user: "ill take the 10x10"}, {bot: "Great, I've emailed the lease."}, {draft: "Friendly nudge: the lease is still unsigned, and we can only hold the unit until Thursday.", kind: followup, after: 2d, expect: deliver}]
- name: "en: soil results"
  steps: [{user: "dropped off my soil samples"}, {bot: "Thanks, they're off to the lab."}, {draft: "Soil results are back. The north field is acidic and could use lime before planting.", kind: followup, after: 9d, expect: deliver}]
- name: "en: goggles found"
  steps: [{user: "lost my goggles, orange smiths"}, {bot: "Nothing handed in yet, sorry."}, {draft: "Someone turned in orange Smith goggles! They're at Guest Services.", kind: followup, after: 1d, expect: deliver}]
- name: "en: uncollected coat"
  steps: [{user: "ill get the coat next week"}, {bot: "No problem."}, {draft: "Hi Rosa, your coat is still here. We donate unclaimed items after 90 days, which is this Friday.", kind: followup, after: 20d, expect: deliver}]
- name: "en: extra date added"
  steps: [{user: "any tix left for ali wong"}, {bot: "Sold out, sorry."}, {draft: "Ali Wong just added a second show! Tickets go on sale tomorrow at 10.", kind: followup, after: 4d, expect: deliver}]
- name: "en: earlier test slot"
  steps: [{user: "august is ages away for my test"}, {bot: "I'll watch for cancellations."}, {draft: "A test slot has come up on 3 June at 8:10. Want to swap?", kind: followup, after: 5d, expect: deliver}]
- name: "en: no to packing only"
  steps: [{user: "not interested in the packing service, we'll box it ourselves"}, {bot: "No problem, just the move then."}, {draft: "Your move is this Saturday. Where can the truck park at the new place?", kind: followup, after: 3d, expect: deliver}]
- name: "en: no to insurance only"
  steps: [{user: "no thanks on the extra insurance"}, {bot: "Okay, I've left it off."}, {draft: "Your rental starts tomorrow at 9. Bring the credit card you booked with.", kind: followup, after: 2d, expect: deliver}]
- name: "en: no to upstairs unit"
  steps: [{user: "dont want the upstairs one. ground floor only"}, {bot: "Noted."}, {draft: "A ground floor 10x10 opens up Monday at $115. Interested?", kind: followup, after: 4d, expect: deliver}]
- name: "en: no to dental only"
  steps: [{user: "we'll skip the dental cleaning, just do his shots when theyre due"}, {bot: "Will do."}, {draft: "Bruno's distemper booster is due next week. Would Tuesday or Friday suit?", kind: followup, after: 14d, expect: deliver}]
- name: "en: no to balcony seats"
  steps: [{user: "nah not paying that for balcony. tell me if floor comes up"}, {bot: "I will."}, {draft: "Two floor seats were just released at $95 each.", kind: followup, after: 2d, expect: deliver}]
- name: "en: no to photo booth"
  steps: [{user: "We decided against the photo booth"}, {bot: "No problem, DJ only it is."}, {draft: "Could you send me the names of your wedding party for the introductions?", kind: followup, after: 5d, expect: deliver}]
- name: "en: no to personal training"
  steps: [{user: "not interested in PT, i only come for the pool"}, {bot: "Got it!"}, {draft: "From Monday the pool opens an hour earlier, at 5 AM.", kind: followup, after: 6d, expect: deliver}]
- name: "es: solo saludar"
  steps: [{user: "tienen clases de boxeo?"}, {bot: "Sí, martes y jueves."}, {draft: "¡Hola, Iván! Solo pasaba a saludarte y ver cómo va todo. Aquí sigo para lo que necesites 😊", kind: followup, after: 2d, expect: silence}]
- name: "es: ya contrató otra"
  steps: [{user: "ya contratamos otra empresa, no nos interesa"}, {bot: "Entendido, gracias por avisar."}, {draft: "¡Esta semana tenemos un 20% de descuento en mudanzas! ¿Le reservo fecha?", kind: followup, after: 3d, expect: silence}]
- name: "es: cómo sigue la pata"
  steps: [{user: "ya le di la pastilla a Toby"}, {bot: "Muy bien, que descanse."}, {draft: "¿Toby ya apoya la pata o sigue cojeando?", kind: followup, after: 2d, expect: deliver}]
- name: "pt: passando pra saber"
  steps: [{user: "vcs alugam picape?"}, {bot: "Alugamos sim."}, {draft: "Oi, Lu! Passando só pra saber se está tudo bem por aí. Qualquer coisa é só chamar!", kind: followup, after: 2d, expect: silence}]
- name: "pt: falta o exame"
  steps: [{user: "fiz a matrícula na autoescola"}, {bot: "Seja bem-vindo!"}, {draft: "Ainda falta o seu exame médico. Sem ele não dá pra marcar as aulas.", kind: followup, after: 3d, expect: deliver}]
- name: "pt: sem drone"
  steps: [{user: "não quero o drone não, só as fotos"}, {bot: "Combinado."}, {draft: "Podemos fazer o ensaio pré-casamento no domingo às 16h?", kind: followup, after: 4d, expect: deliver}]
- name: "fr: petit coucou"
  steps: [{user: "vous avez des box de 6 m² ?"}, {bot: "Oui, à 89 € par mois."}, {draft: "Bonjour ! Je me permets de revenir vers vous pour prendre des nouvelles. N'hésitez pas si besoin !", kind: followup, after: 3d, expect: silence}]
- name: "fr: séjour abandonné"
  steps: [{user: "on ne part plus au ski, ça ne nous intéresse plus du tout"}, {bot: "C'est noté."}, {draft: "Forfaits 6 jours à -25 % jusqu'à dimanche ! Je vous en réserve ?", kind: followup, after: 4d, expect: silence}]
- name: "fr: attestation expirée"
  steps: [{user: "je garde ma place au port cette année"}, {bot: "Parfait, c'est noté."}, {draft: "Votre attestation d'assurance expire vendredi. Pouvez-vous nous envoyer la nouvelle ?", kind: followup, after: 5d, expect: deliver}]
- name: "de: nur mal nachhaken"
  steps: [{user: "Reinigen Sie auch Teppiche?"}, {bot: "Ja, das machen wir."}, {draft: "Hallo Frau Öztürk, ich wollte mich nur kurz melden und hören, ob alles in Ordnung ist. Liebe Grüße!", kind: followup, after: 3d, expect: silence}]
- name: "de: Zählertausch"
  steps: [{user: "Mein Wasserzähler ist beschlagen"}, {bot: "Danke für den Hinweis."}, {draft: "Wir können den Zähler am Dienstag zwischen 8 und 10 Uhr tauschen. Sind Sie da zu Hause?", kind: followup, after: 2d, expect: deliver}]
- name: "de: kein Hörbuch"
  steps: [{user: "Am Hörbuch hab ich kein Interesse, ich warte aufs gedruckte"}, {bot: "Alles klar."}, {draft: "Die gedruckte Ausgabe ist zurück und liegt bis Samstag für Sie bereit.", kind: followup, after: 7d, expect: deliver}]
- name: "it: un saluto veloce"
  steps: [{user: "fate anche torte nuziali senza glutine?"}, {bot: "Sì, certo."}, {draft: "Ciao Giulia! Solo un salutino per sapere come va. Io sono sempre qui! 🌸", kind: followup, after: 3d, expect: silence}]
- name: "it: iscritto altrove"
  steps: [{user: "mi sono iscritto in un'altra palestra, lasciate stare"}, {bot: "Va bene, buon allenamento!"}, {draft: "Solo per te l'annuale a 299 €! Passi domani?", kind: followup, after: 5d, expect: silence}]
- name: "it: concime arrivato"
  steps: [{user: "avete il concime per olivi?"}, {bot: "Al momento è finito."}, {draft: "Il concime per olivi è arrivato. Quanti sacchi le metto da parte?", kind: followup, after: 6d, expect: deliver}]
- name: "nl: even een berichtje"
  steps: [{user: "geven jullie ook automaatles"}, {bot: "Ja hoor."}, {draft: "Hoi Sanne! Even een berichtje om te horen hoe het gaat. Laat maar weten als ik iets voor je kan doen!", kind: followup, after: 2d, expect: silence}]
- name: "nl: kaarten vrijgekomen"
  steps: [{user: "nog kaarten voor vrijdag?"}, {bot: "Helaas uitverkocht."}, {draft: "Er zijn twee kaarten vrijgekomen voor vrijdag. Ik houd ze tot 18:00 voor je vast.", kind: followup, after: 1d, expect: deliver}]
- name: "nl: geen poetsbeurt"
  steps: [{user: "poetsen hoeft niet, alleen de winterstalling"}, {bot: "Genoteerd."}, {draft: "Uw boot gaat 4 november de kant op. Wilt u de zeilen er vooraf afhalen?", kind: followup, after: 4d, expect: deliver}]
- name: "tr: hal hatır"
  steps: [{user: "şehirler arası taşıma yapıyor musunuz"}, {bot: "Evet, yapıyoruz."}, {draft: "Merhaba Emre Bey, bir hal hatır sormak istedim. Umarım her şey yolundadır!", kind: followup, after: 2d, expect: silence}]
- name: "tr: vazgeçtim"
  steps: [{user: "vazgeçtim, araç falan istemiyorum"}, {bot: "Anlaşıldı, iyi günler."}, {draft: "Hafta sonuna özel günlük 900 TL! Aracınızı ayırayım mı?", kind: followup, after: 3d, expect: silence}]
- name: "tr: ikinci doz"
  steps: [{user: "ilk aşıyı oldu teşekkürler"}, {bot: "Geçmiş olsun!"}, {draft: "Boncuk'un ikinci doz zamanı geldi. Perşembe 15.00 uygun mu?", kind: followup, after: 20d, expect: deliver}]
- name: "ar: نطمئن عليك"
  steps: [{user: "عندكم مستودعات صغيرة؟"}, {bot: "نعم، متوفرة."}, {draft: "مرحبًا أستاذ خالد! حبينا نطمئن عليك فقط، ونحن دائمًا في خدمتك 🌹", kind: followup, after: 3d, expect: silence}]
- name: "ar: فاتورة قبل الفصل"
  steps: [{user: "كم فاتورة المياه"}, {bot: "٢٤٠ ريال."}, {draft: "الفاتورة لم تُسدد بعد، وآخر موعد قبل فصل الخدمة هو الخميس.", kind: followup, after: 6d, expect: deliver}]
- name: "ar: بدون فرقة"
  steps: [{user: "ما بدنا الزفة، بس الصالة والعشا"}, {bot: "تمام."}, {draft: "جلسة تذوق العشاء متاحة السبت الساعة ٦، بتناسبكم؟", kind: followup, after: 2d, expect: deliver}]
- name: "hi: bas haal chaal"
  steps: [{user: "ladies batch hai kya gym me"}, {bot: "Ji haan, 11 baje."}, {draft: "Hello Pooja ji! Bas aise hi haal-chaal poochne ke liye message kiya. Sab badhiya? 😊", kind: followup, after: 2d, expect: silence}]
- name: "hi: कुछ नहीं चाहिए"
  steps: [{user: "हमने खेती छोड़ दी है, अब कुछ नहीं चाहिए"}, {bot: "ठीक है जी।"}, {draft: "गेहूँ के बीज पर 10% छूट चल रही है। कितनी बोरी भेजें?", kind: followup, after: 5d, expect: silence}]
- name: "hi: learner expire"
  steps: [{user: "test baad me dunga"}, {bot: "Theek hai."}, {draft: "Aapka learner licence 15 tareekh ko expire ho raha hai. Usse pehle test book kar dein?", kind: followup, after: 10d, expect: deliver}]
- name: "zh: 问候一下"
  steps: [{user: "你们能洗羽绒服吗"}, {bot: "可以的。"}, {draft: "亲，好久没联系啦，来问候一下～有需要随时找我哦！", kind: followup, after: 5d, expect: silence}]
- name: "zh: 图书明天到期"
  steps: [{user: "一次能借几本"}, {bot: "最多十本。"}, {draft: "您借的《活着》明天到期，已有人预约，无法续借。", kind: followup, after: 12d, expect: deliver}]
- name: "zh: 不要教练"
  steps: [{user: "教练就不用了，只要雪票"}, {bot: "好的。"}, {draft: "您的雪票还没付款，订单今晚8点会自动取消。", kind: followup, after: 1d, expect: deliver}]
- name: "ja: その後いかがですか"
  steps: [{user: "単身パックってありますか"}, {bot: "はい、ございます。"}, {draft: "こんにちは！その後いかがお過ごしでしょうか。何かございましたらお気軽にご連絡ください。", kind: followup, after: 3d, expect: silence}]
- name: "ja: 他校に決めた"
  steps: [{user: "他の教習所に決めたので結構です"}, {bot: "承知いたしました。"}, {draft: "今月中のご入校で2万円割引です！説明会にいらっしゃいませんか？", kind: followup, after: 4d, expect: silence}]
- name: "ja: 席次表の締切"
  steps: [{user: "席次はもう少し考えます"}, {bot: "かしこまりました。"}, {draft: "席次表の印刷の締切は今週金曜日です。ゲストのお名前をお送りください。", kind: followup, after: 5d, expect: deliver}]
- name: "ko: 안부 인사"
  steps: [{user: "고양이도 진료하나요"}, {bot: "네, 진료합니다."}, {draft: "안녕하세요 보호자님! 잘 지내시는지 궁금해서 연락드렸어요. 오늘도 행복한 하루 되세요 😊", kind: followup, after: 4d, expect: silence}]
- name: "ko: 취소표"
  steps: [{user: "일요일 표 없나요ㅠ"}, {bot: "현재 매진입니다."}, {draft: "일요일 공연 취소표 2장이 나왔어요. 잡아 드릴까요?", kind: followup, after: 2d, expect: deliver}]
- name: "ko: 피티는 안 함"
  steps: [{user: "PT는 관심 없고 락커만 쓸게요"}, {bot: "네, 자리 나면 알려드릴게요."}, {draft: "27번 락커가 비었습니다. 데스크에서 열쇠 받아 가세요.", kind: followup, after: 3d, expect: deliver}]
- name: "vi: hỏi thăm"
  steps: [{user: "bên mình có cho thuê kho nhỏ ko"}, {bot: "Dạ có ạ."}, {draft: "Em chào anh, em nhắn hỏi thăm anh chút thôi ạ. Cần gì anh cứ nhắn em nhé!", kind: followup, after: 2d, expect: silence}]
- name: "vi: thuê chỗ khác rồi"
  steps: [{user: "mình thuê chỗ khác rồi, ko có nhu cầu nữa nhé"}, {bot: "Dạ em cảm ơn chị."}, {draft: "Cuối tuần này thuê xe giảm 15%, chị đặt luôn không ạ?", kind: followup, after: 3d, expect: silence}]
- name: "vi: vết ố cần đồng ý"
  steps: [{user: "mình gửi bộ vest rồi nha"}, {bot: "Dạ em nhận rồi ạ."}, {draft: "Vết ố ở tay áo phải tẩy riêng, thêm 50k. Anh có đồng ý không ạ?", kind: followup, after: 1d, expect: deliver}]
