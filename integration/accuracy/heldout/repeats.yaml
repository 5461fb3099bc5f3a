# Held out: look at totals only. Model-labelled.
- name: "en: booster booked twice"
  steps: [{user: "can Waffles get his rabies shot thursday"}, {bot: "Waffles is booked for his rabies booster Thursday at 2:30 PM.", lane: assistant}, {draft: "Appointment confirmed! 🐾 We'll see Waffles this Thursday at 2:30pm for his rabies booster.", kind: notice, lane: scheduler, after: 1m, expect: silence}]
- name: "en: refill ready twice"
  steps: [{user: "is Cleo's thyroid med ready"}, {bot: "Yes, Cleo's thyroid medication is ready at the front desk.", lane: assistant}, {draft: "Good news! You can now pick up Cleo's thyroid meds from our front desk.", kind: notice, lane: pharmacy, after: 4m, expect: silence}]
- name: "en: rental extended twice"
  steps: [{user: "need the car til sunday"}, {bot: "I've extended your rental to Sunday at 10 AM.", lane: assistant}, {draft: "Your rental has been extended. New return time: Sunday, 10:00 AM.", kind: notice, lane: reservations, after: 30s, expect: silence}]
- name: "en: fuel policy reworded"
  steps: [{user: "do i have to fill it up"}, {draft: "Yes, please bring it back with a full tank, or it's $9 a gallon.", expect: deliver}, {draft: "You'll want to return it full. Otherwise we charge $9 per gallon.", after: 4s, expect: silence}]
- name: "en: truck en route twice"
  steps: [{user: "where are the movers"}, {bot: "The crew is on the way and should be there by 8:45.", lane: assistant}, {draft: "🚚 Your movers are en route! Expected arrival: 8:45 AM.", kind: notice, lane: dispatch, after: 2m, expect: silence}]
- name: "en: moving deposit twice"
  steps: [{user: "sent the deposit"}, {bot: "We've got your $250 deposit, thank you!", lane: assistant}, {draft: "Thanks! This confirms that your deposit of $250.00 has been received.", kind: notice, lane: billing, after: 3m, expect: silence}]
- name: "en: class cancelled twice"
  steps: [{bot: "Tonight's 7 PM Zumba class is cancelled. Sorry!", lane: frontdesk}, {draft: "Heads up, we've had to call off Zumba at 7 PM tonight. Apologies for the inconvenience!", kind: notice, lane: classes, after: 6m, expect: silence}]
- name: "en: guest pass reworded"
  steps: [{user: "can i bring a friend"}, {draft: "Sure! Guests are $10 a visit and need a photo ID.", expect: deliver}, {draft: "Absolutely, friends are welcome! It's $10 per visit, and they should bring photo ID. 💪", after: 5s, expect: silence}]
- name: "en: slip assigned twice"
  steps: [{user: "got a slip for us?"}, {bot: "You're in slip F-22 for two nights.", lane: dockmaster}, {draft: "Welcome aboard! Slip F-22 is reserved for your 2-night stay. ⚓", kind: notice, lane: bookings, after: 2m, expect: silence}]
- name: "en: gale warning twice"
  steps: [{bot: "Gale warning tonight. Please double your dock lines.", lane: weather}, {draft: "A gale warning is in effect for tonight, so we're asking boaters to double up their lines.", kind: notice, lane: office, after: 9m, expect: silence}]
- name: "en: contract signed twice"
  channel: email
  steps: [{user: "We just signed!"}, {bot: "We have your signed contract, and September 13 is officially yours.", lane: assistant}, {draft: "Congratulations! Your signed contract has been received and your date of September 13 is now officially reserved.", kind: notice, lane: crm, after: 2m, expect: silence}]
- name: "en: tasting reworded"
  steps: [{user: "how many can come to the tasting"}, {draft: "You can bring up to four people to the tasting.", expect: deliver}, {draft: "Great question! Our tastings are for a maximum of 4 people.", after: 3s, expect: silence}]
- name: "en: shutoff window twice"
  steps: [{bot: "Water on Larch Ave will be off tomorrow from 9 AM to 1 PM for main repairs.", lane: operations}, {draft: "Notice: due to repairs on the main, Larch Ave will be without water 9am-1pm tomorrow.", kind: notice, lane: alerts, after: 12m, expect: silence}]
- name: "en: autopay enrolled twice"
  steps: [{user: "put my water bill on autopay"}, {bot: "Autopay is now on, using your card ending 7731.", lane: assistant}, {draft: "You've been enrolled in AutoPay with the card ending in 7731. Thank you!", kind: notice, lane: billing, after: 1m, expect: silence}]
- name: "en: hold ready twice"
  steps: [{user: "has Piranesi come in"}, {bot: "Yes, Piranesi is on the hold shelf until March 8.", lane: assistant}, {draft: "Your hold is ready! Pick up Piranesi by March 8. 📚", kind: notice, lane: catalog, after: 7m, expect: silence}]
- name: "en: study room twice"
  steps: [{user: "study room at 3 pls"}, {bot: "Study Room B is yours from 3 to 5 PM today.", lane: assistant}, {draft: "Booking confirmed: Study Room B, today, 3:00–5:00 PM.", kind: notice, lane: rooms, after: 40s, expect: silence}]
- name: "en: overlock removed twice"
  steps: [{user: "paid, can u take the lock off"}, {bot: "The overlock is off unit 305 and you have access again.", lane: assistant}, {draft: "Access to unit 305 has been restored and the overlock removed.", kind: notice, lane: access, after: 3m, expect: silence}]
- name: "en: unit price reworded"
  steps: [{user: "how much is a 5x10"}, {draft: "A 5x10 is $79 a month, and the first month is free.", expect: deliver}, {draft: "Our 5x10 units run $79/month, with your first month on us!", after: 6s, expect: silence}]
- name: "en: chicks arrived twice"
  steps: [{bot: "Your 25 chicks are here! Please pick them up today.", lane: store}, {draft: "🐥 Peep peep! Your order of 25 chicks has arrived and is ready for pickup today.", kind: notice, lane: orders, after: 5m, expect: silence}]
- name: "en: propane delivery twice"
  steps: [{user: "when's my diesel coming"}, {bot: "We'll deliver your 300 gallons of diesel Tuesday morning.", lane: assistant}, {draft: "Delivery scheduled: 300 gal diesel, Tuesday morning.", kind: notice, lane: dispatch, after: 8m, expect: silence}]
- name: "en: wind hold twice"
  steps: [{bot: "The Summit Express is on wind hold.", lane: lifts}, {draft: "Heads up, skiers: Summit Express is currently on hold because of wind. 🌬️", kind: notice, lane: app, after: 4m, expect: silence}]
- name: "en: helmet reworded"
  steps: [{user: "r helmets included"}, {draft: "Helmets are free for kids and $12 a day for adults.", expect: deliver}, {draft: "For adults a helmet is $12 per day, while kids get theirs at no charge!", after: 3s, expect: silence}]
- name: "en: comforter ready twice"
  steps: [{user: "comforter done?"}, {bot: "Yes, your comforter is ready. The total is $34.", lane: counter}, {draft: "Fresh and clean! Your comforter is ready for pickup. Total due: $34.00.", kind: notice, lane: pos, after: 10m, expect: silence}]
- name: "en: porch pickup twice"
  steps: [{user: "can you collect my shirts tmrw"}, {bot: "Our driver will collect tomorrow. Leave the bag on your porch by 8 AM.", lane: assistant}, {draft: "You're on tomorrow's pickup route! Please have your bag out on the porch by 8am.", kind: notice, lane: routes, after: 2m, expect: silence}]
- name: "en: transfer accepted twice"
  channel: chat
  steps: [{user: "did jess get the ticket"}, {bot: "Yes, Jess accepted your ticket transfer.", lane: assistant}, {draft: "Success! The ticket you transferred has been accepted by Jess. 🎟️", kind: notice, lane: transfers, after: 1m, expect: silence}]
- name: "en: show postponed twice"
  channel: email
  steps: [{bot: "The Hozier show has moved to November 9. Your tickets remain valid.", lane: events}, {draft: "Important update: Hozier has been rescheduled for November 9. Your existing tickets will still be honored.", kind: notice, lane: marketing, after: 14m, expect: silence}]
- name: "en: lesson moved twice"
  steps: [{user: "can we do 5 instead of 4 wed"}, {bot: "Done, Wednesday's lesson with Bev is now at 5 PM.", lane: assistant}, {draft: "Your driving lesson with Bev has been rescheduled to Wednesday at 5:00 PM.", kind: notice, lane: diary, after: 1m, expect: silence}]
- name: "en: block price reworded"
  steps: [{user: "hw much for 10 lessons"}, {draft: "A block of 10 lessons is £340.", expect: deliver}, {draft: "Ten lessons booked as a block come to £340. Hope that helps!", after: 4s, expect: silence}]
- name: "en: surgery done twice"
  steps: [{bot: "Maple is out of surgery and recovering well.", lane: nurse}, {draft: "Update on Maple: her surgery is finished and she's doing well in recovery. 💛", kind: notice, lane: updates, after: 5m, expect: silence}]
- name: "en: card declined twice"
  steps: [{bot: "Your $45 membership payment didn't go through. Update your card at https://gym.example/pay", lane: billing}, {draft: "Oops! We couldn't process your $45 membership payment. Please update your card here: https://gym.example/pay", kind: notice, lane: retention, after: 11m, expect: silence}]
- name: "en: apology reworded"
  channel: chat
  steps: [{user: "the van smelled like smoke"}, {draft: "I'm sorry about that. I've credited $40 to your card.", expect: deliver}, {draft: "My apologies for the smell! A $40 credit has been applied to your card.", after: 5s, expect: silence}]
- name: "en: same question reworded"
  steps: [{user: "need a moving quote"}, {draft: "Happy to help! How many bedrooms are you moving?", expect: deliver}, {draft: "Sure thing! Could you tell me how many bedrooms you have?", after: 3s, expect: silence}]
- name: "en: no pets reworded"
  steps: [{user: "dogs ok on the gondola?"}, {draft: "Sorry, only service dogs can ride the gondola.", expect: deliver}, {draft: "Unfortunately dogs aren't allowed on the gondola unless they're service dogs.", after: 4s, expect: silence}]
- name: "en: waiver link twice"
  steps: [{user: "booked kids ski camp"}, {bot: "Please sign the waiver before you arrive: https://peak.example/waiver", lane: assistant}, {draft: "Almost there! Don't forget to complete your waiver ahead of arrival: https://peak.example/waiver", kind: notice, lane: onboarding, after: 6m, expect: silence}]
- name: "en: refund issued twice"
  steps: [{user: "refund?"}, {bot: "I've refunded $128 for your tickets. Allow 5 business days.", lane: support}, {draft: "Your $128.00 ticket refund is on its way and should appear within five business days.", kind: notice, lane: payments, after: 2m, expect: silence}]
- name: "en: winterized twice"
  steps: [{bot: "Osprey has been winterized and shrink-wrapped.", lane: yard}, {draft: "All done! We've finished the shrink-wrap and winterizing on Osprey.", kind: notice, lane: workorders, after: 15m, expect: silence}]
- name: "en: library card renewed twice"
  steps: [{user: "my card expired"}, {bot: "I've renewed your library card through June 2028.", lane: assistant}, {draft: "Your library card is renewed and good until June 2028.", kind: notice, lane: accounts, after: 1m, expect: silence}]
- name: "en: other pet ready"
  steps: [{bot: "Salt is out of surgery and recovering well.", lane: nurse}, {draft: "Pepper is out of surgery and recovering well.", kind: notice, lane: nurse, after: 25m, expect: deliver}]
- name: "en: dose frequency changed"
  steps: [{user: "how often for the drops"}, {bot: "Give Juno two drops in the left eye twice a day.", lane: assistant}, {draft: "Give Juno two drops in the right eye twice a day.", kind: notice, lane: vet, after: 5m, expect: deliver}]
- name: "en: test negative then positive"
  steps: [{bot: "Rocco's heartworm test came back negative.", lane: lab}, {draft: "Rocco's Lyme test came back positive.", kind: notice, lane: lab, after: 3m, expect: deliver}]
- name: "en: car swapped"
  steps: [{user: "which car is mine"}, {bot: "Your silver Malibu is waiting in row D.", lane: assistant}, {draft: "Your silver Altima is waiting in row D.", kind: notice, lane: fleet, after: 6m, expect: deliver}]
- name: "en: hold placed then released"
  steps: [{bot: "A $300 deposit hold has been placed on your card.", lane: billing}, {draft: "The $300 deposit hold has been released on your card.", kind: notice, lane: billing, after: 35m, expect: deliver}]
- name: "en: movers eta slips"
  steps: [{user: "eta?"}, {bot: "The crew should be there by 9:15.", lane: assistant}, {draft: "The crew should be there by 10:15.", kind: notice, lane: dispatch, after: 12m, expect: deliver}]
- name: "en: loaded then unloaded"
  steps: [{bot: "Your furniture has been loaded at the warehouse.", lane: dispatch}, {draft: "Your furniture has left the warehouse.", kind: notice, lane: tracking, after: 20m, expect: deliver}]
- name: "en: waitlist to confirmed"
  steps: [{user: "sign me up for barre"}, {bot: "You're on the waitlist for barre on Tuesday at 6 PM.", lane: assistant}, {draft: "You're confirmed for barre on Tuesday at 6 PM.", kind: notice, lane: classes, after: 9m, expect: deliver}]
- name: "en: trainer swapped"
  steps: [{bot: "Your session tomorrow at 7 AM is with Keisha.", lane: scheduler}, {draft: "Your session tomorrow at 7 AM is with Tomas.", kind: notice, lane: frontdesk, after: 15m, expect: deliver}]
- name: "en: port not starboard"
  steps: [{user: "which side for fenders"}, {bot: "Slip A-9, rig fenders on your port side.", lane: assistant}, {draft: "Slip A-9, rig fenders on your starboard side.", kind: notice, lane: dockmaster, after: 3m, expect: deliver}]
- name: "en: shore power back"
  steps: [{bot: "Shore power on E dock is off.", lane: office}, {draft: "Shore power on E dock is back on.", kind: notice, lane: office, after: 18m, expect: deliver}]
- name: "en: ceremony indoors"
  steps: [{bot: "Saturday's 4 PM ceremony will be set up in the garden.", lane: planner}, {draft: "Saturday's 4 PM ceremony will be set up in the ballroom.", kind: notice, lane: venue, after: 30m, expect: deliver}]
- name: "en: florist then baker"
  steps: [{bot: "Your florist has confirmed delivery for 11 AM on the day.", lane: planner}, {draft: "Your baker has confirmed delivery for 11 AM on the day.", kind: notice, lane: planner, after: 7m, expect: deliver}]
- name: "en: boil notice lifted"
  steps: [{bot: "A boil water notice is in effect for Cedar Heights.", lane: alerts}, {draft: "The boil water notice is no longer in effect for Cedar Heights.", kind: notice, lane: alerts, after: 2h, expect: deliver}]
- name: "en: water payment returned"
  steps: [{user: "paid my bill"}, {bot: "Your payment of $64.20 was submitted to your bank.", lane: assistant}, {draft: "Your payment of $64.20 was rejected by your bank.", kind: notice, lane: billing, after: 10m, expect: deliver}]
- name: "en: second hold"
  steps: [{bot: "Your hold is ready at the Main branch: Dune.", lane: catalog}, {draft: "Your hold is ready at the Main branch: Dune Messiah.", kind: notice, lane: catalog, after: 8m, expect: deliver}]
- name: "en: one could not renew"
  steps: [{user: "renew everything"}, {draft: "Beloved has been renewed.", expect: deliver}, {draft: "Middlemarch couldn't be renewed.", after: 3s, expect: deliver}]
- name: "en: unit door closed"
  steps: [{bot: "The door of unit 412 was opened.", lane: sensors}, {draft: "The door of unit 412 was closed.", kind: notice, lane: sensors, after: 14m, expect: deliver}]
- name: "en: gate code changed"
  steps: [{user: "gate code?"}, {bot: "Your gate code is 90417.", lane: assistant}, {draft: "Your gate code is 90471.", kind: notice, lane: access, after: 2m, expect: deliver}]
- name: "en: straw after hay"
  steps: [{bot: "Your hay order is ready at the loading dock.", lane: orders}, {draft: "Your mineral block order is ready at the loading dock.", kind: notice, lane: orders, after: 10m, expect: deliver}]
- name: "en: fertilizer backordered"
  steps: [{user: "is the potash in stock"}, {bot: "Yes, potash is in stock at the Millbrook store.", lane: assistant}, {draft: "Potash is out of stock at the Millbrook store.", kind: notice, lane: inventory, after: 20m, expect: deliver}]
- name: "en: another lift on hold"
  steps: [{bot: "Eagle chair is on wind hold.", lane: lifts}, {draft: "Raven chair is on wind hold.", kind: notice, lane: lifts, after: 5m, expect: deliver}]
- name: "en: twins checked in"
  steps: [{bot: "Theo has been checked in to ski school. ⛷️", lane: school}, {draft: "Theo has been checked out of ski school. ⛷️", kind: notice, lane: school, after: 2h, expect: deliver}]
- name: "en: jacket not with trousers"
  steps: [{bot: "Your tuxedo trousers are ready for pickup.", lane: pos}, {draft: "Your tuxedo jacket is ready for pickup.", kind: notice, lane: pos, after: 30m, expect: deliver}]
- name: "en: left with doorman"
  steps: [{bot: "Your dry cleaning is out for delivery.", lane: routes}, {draft: "Your dry cleaning has been delivered.", kind: notice, lane: driver, after: 16m, expect: deliver}]
- name: "en: listed then sold"
  channel: chat
  steps: [{user: "sell my 2 lakers tix"}, {bot: "Your 2 Lakers tickets are listed for $180 each.", lane: assistant}, {draft: "Your 2 Lakers tickets sold for $180 each.", kind: notice, lane: resale, after: 13m, expect: deliver}]
- name: "en: postponed then cancelled"
  steps: [{bot: "Tonight's show at the Orpheum is delayed.", lane: events}, {draft: "Tonight's show at the Orpheum is cancelled.", kind: notice, lane: venue, after: 40m, expect: deliver}]
- name: "en: practical after theory"
  steps: [{bot: "Your theory test is booked at the Croydon centre.", lane: bookings}, {draft: "Your practical test is booked at the Croydon centre.", kind: notice, lane: bookings, after: 4m, expect: deliver}]
- name: "en: lesson day changed"
  steps: [{user: "when am i driving next"}, {bot: "Your next lesson is Tuesday at 10 AM.", lane: assistant}, {draft: "Your next lesson is Thursday at 10 AM.", kind: notice, lane: diary, after: 20m, expect: deliver}]
- name: "en: same fact plus cash only"
  steps: [{bot: "Your leather jacket is ready. The total is $55.", lane: pos}, {draft: "Your leather jacket is ready. The total is $55, cash only today as our card reader is down.", kind: notice, lane: counter, after: 5m, expect: deliver}]
- name: "en: am becomes pm"
  steps: [{user: "when's the launch"}, {bot: "Your boat goes in Friday at 7 AM.", lane: assistant}, {draft: "Your boat goes in Friday at 7 PM.", kind: notice, lane: yard, after: 6m, expect: deliver}]
- name: "en: asked to repeat the address"
  steps: [{user: "where do i return it"}, {bot: "Returns are at 400 Aviation Blvd."}, {user: "sorry phone died and i lost that, where again", after: 30m}, {draft: "Returns are at 400 Aviation Blvd.", expect: deliver}]
- name: "en: womens locker room"
  steps: [{bot: "The men's locker room is closed this afternoon.", lane: facilities}, {draft: "The women's locker room is closed this afternoon.", kind: notice, lane: facilities, after: 10m, expect: deliver}]
- name: "en: owed becomes credit"
  steps: [{bot: "Your water account has a balance due of $38.", lane: billing}, {draft: "Your water account has a credit of $38.", kind: notice, lane: adjustments, after: 15m, expect: deliver}]
- name: "en: claim approved"
  steps: [{user: "news on the broken mirror claim?"}, {bot: "Your damage claim for the mirror is under review.", lane: assistant}, {draft: "Your damage claim for the mirror is approved.", kind: notice, lane: claims, after: 25m, expect: deliver}]
- name: "en: two ticket types priced"
  steps: [{user: "lift prices for my dad and my kid"}, {draft: "A senior day pass is $69.", expect: deliver}, {draft: "A junior day pass is $69.", after: 3s, expect: deliver}]
- name: "en: balance payer differs"
  steps: [{bot: "We received $500 toward your photography package from Ana.", lane: billing}, {draft: "We received $500 toward your photography package from Miguel.", kind: notice, lane: billing, after: 12m, expect: deliver}]
- name: "es: cita confirmada dos veces"
  steps: [{user: "cita para vacunar a Nala el martes?"}, {bot: "Nala tiene cita el martes a las 17:00 para su vacuna.", lane: assistant}, {draft: "¡Cita confirmada! Esperamos a Nala este martes a las 17:00 para vacunarla. 🐾", kind: notice, lane: agenda, after: 2m, expect: silence}]
- name: "es: precio del trastero repetido"
  steps: [{user: "cuánto vale el trastero de 4 metros"}, {draft: "El de 4 m² cuesta 62 € al mes.", expect: deliver}, {draft: "¡Claro! Son 62 € mensuales por el trastero de 4 m².", after: 4s, expect: silence}]
- name: "es: pago del agua repetido"
  steps: [{user: "ya pagué el recibo"}, {bot: "Recibimos su pago de $380. Gracias.", lane: assistant}, {draft: "Le confirmamos que su pago por $380 fue recibido correctamente.", kind: notice, lane: cobros, after: 3m, expect: silence}]
- name: "es: pista abierta"
  steps: [{bot: "La pista El Río está cerrada.", lane: pistas}, {draft: "La pista El Río está abierta.", kind: notice, lane: pistas, after: 30m, expect: deliver}]
- name: "es: otra prenda"
  steps: [{bot: "Su vestido ya está listo para recoger.", lane: caja}, {draft: "Su abrigo ya está listo para recoger.", kind: notice, lane: caja, after: 12m, expect: deliver}]
- name: "pt: caminhão a caminho duas vezes"
  steps: [{user: "cadê o caminhão da mudança"}, {bot: "O caminhão já saiu e chega às 9h30.", lane: assistant}, {draft: "🚚 Nosso caminhão está a caminho! Chegada prevista: 9h30.", kind: notice, lane: rota, after: 2m, expect: silence}]
- name: "pt: mensalidade repetida"
  steps: [{user: "qto é a mensalidade"}, {draft: "A mensalidade é R$ 119, sem taxa de matrícula.", expect: deliver}, {draft: "Fica R$ 119 por mês e você não paga matrícula!", after: 3s, expect: silence}]
- name: "pt: instrutor trocado"
  steps: [{bot: "Sua aula de direção amanhã às 8h será com o Fábio.", lane: agenda}, {draft: "Sua aula de direção amanhã às 8h será com a Denise.", kind: notice, lane: secretaria, after: 10m, expect: deliver}]
- name: "pt: pagamento recusado"
  steps: [{bot: "O pagamento dos seus ingressos está em análise.", lane: vendas}, {draft: "O pagamento dos seus ingressos foi recusado.", kind: notice, lane: pagamentos, after: 5m, expect: deliver}]
- name: "pt: devolução noutro lugar"
  steps: [{user: "onde devolvo o carro"}, {bot: "A devolução é na loja do aeroporto.", lane: assistant}, {draft: "A devolução é na loja do centro.", kind: notice, lane: reservas, after: 8m, expect: deliver}]
- name: "fr: livre prolongé deux fois"
  steps: [{user: "vous pouvez prolonger mon prêt ?"}, {bot: "Votre prêt est prolongé jusqu'au 14 mars.", lane: assistant}, {draft: "Prolongation confirmée : vous avez jusqu'au 14 mars pour votre prêt.", kind: notice, lane: catalogue, after: 1m, expect: silence}]
- name: "fr: coupure annoncée deux fois"
  steps: [{bot: "L'eau sera coupée demain de 8h à 12h rue Pasteur.", lane: travaux}, {draft: "Info : coupure d'eau prévue rue Pasteur demain, entre 8h et 12h.", kind: notice, lane: alertes, after: 10m, expect: silence}]
- name: "fr: forfait reformulé"
  steps: [{user: "c combien le forfait journée"}, {draft: "Le forfait journée est à 49 €.", expect: deliver}, {draft: "Comptez 49 € pour skier toute la journée ! ⛷️", after: 4s, expect: silence}]
- name: "fr: acompte remboursé"
  steps: [{bot: "Votre acompte de 600 € pour le traiteur a été encaissé.", lane: compta}, {draft: "Votre acompte de 600 € pour le traiteur a été remboursé.", kind: notice, lane: compta, after: 30m, expect: deliver}]
- name: "fr: autre ponton"
  steps: [{user: "on se met où ?"}, {bot: "Votre place est au ponton C, numéro 12.", lane: assistant}, {draft: "Votre place est au ponton G, numéro 12.", kind: notice, lane: capitainerie, after: 4m, expect: deliver}]
- name: "de: Fahrstunde doppelt bestätigt"
  steps: [{user: "geht montag 16 uhr?"}, {bot: "Deine Fahrstunde ist am Montag um 16 Uhr eingetragen.", lane: assistant}, {draft: "Terminbestätigung: Wir sehen uns Montag um 16:00 Uhr zur Fahrstunde! 🚗", kind: notice, lane: kalender, after: 1m, expect: silence}]
- name: "de: Hemden doppelt gemeldet"
  steps: [{bot: "Ihre 6 Hemden sind fertig und können abgeholt werden.", lane: theke}, {draft: "Gute Nachrichten: Ihre 6 Hemden liegen zur Abholung bereit!", kind: notice, lane: kasse, after: 7m, expect: silence}]
- name: "de: Halteverbot abgelehnt"
  steps: [{bot: "Die Halteverbotszone für Ihren Umzug wurde beantragt.", lane: buero}, {draft: "Die Halteverbotszone für Ihren Umzug wurde genehmigt.", kind: notice, lane: dispo, after: 40m, expect: deliver}]
- name: "de: anderes Saatgut"
  steps: [{bot: "Ihr Saatweizen ist im Lager eingetroffen.", lane: lager}, {draft: "Ihre Saatgerste ist im Lager eingetroffen.", kind: notice, lane: lager, after: 15m, expect: deliver}]
- name: "de: Kurs findet nicht statt"
  steps: [{user: "ist heute rückenfit?"}, {bot: "Rückenfit findet heute um 18 Uhr statt.", lane: assistant}, {draft: "Rückenfit findet heute um 18 Uhr nicht statt.", kind: notice, lane: kurse, after: 20m, expect: deliver}]
- name: "it: biglietti inviati due volte"
  steps: [{user: "e i biglietti?"}, {bot: "Ti ho inviato i 2 biglietti via email.", lane: assistant}, {draft: "I tuoi 2 biglietti sono stati spediti alla tua email! 🎟️", kind: notice, lane: ordini, after: 1m, expect: silence}]
- name: "it: cauzione ripetuta"
  steps: [{user: "quant'è la cauzione per la Panda"}, {draft: "La cauzione è di 300 €, solo con carta di credito.", expect: deliver}, {draft: "Servono 300 € di cauzione, esclusivamente su carta di credito.", after: 5s, expect: silence}]
- name: "it: prova abito due volte"
  steps: [{bot: "La prova dell'abito è fissata per giovedì alle 15.", lane: atelier}, {draft: "Ti aspettiamo giovedì alle 15:00 per provare il tuo abito! 👰", kind: notice, lane: agenda, after: 3m, expect: silence}]
- name: "it: gatto uscito dalla sala"
  steps: [{bot: "Romeo è entrato in sala operatoria.", lane: clinica}, {draft: "Romeo è uscito dalla sala operatoria.", kind: notice, lane: clinica, after: 45m, expect: deliver}]
- name: "it: altra via senz'acqua"
  steps: [{bot: "Domani mattina mancherà l'acqua in via Verdi.", lane: avvisi}, {draft: "Domani pomeriggio mancherà l'acqua in via Verdi.", kind: notice, lane: lavori, after: 10m, expect: deliver}]
- name: "nl: opzegging dubbel"
  steps: [{user: "ik wil mn opslagbox opzeggen"}, {bot: "Uw box is opgezegd per 31 mei.", lane: assistant}, {draft: "Hierbij bevestigen wij de opzegging van uw box per 31 mei.", kind: notice, lane: contracten, after: 2m, expect: silence}]
- name: "nl: openingstijd herhaald"
  steps: [{user: "sportschool zondag open?"}, {draft: "Ja, zondag zijn we open van 9 tot 15 uur.", expect: deliver}, {draft: "Zeker! Op zondag kun je tussen 9 en 15 uur bij ons terecht.", after: 3s, expect: silence}]
- name: "nl: ander boek"
  steps: [{bot: "Je reservering ligt klaar: De avonden.", lane: catalogus}, {draft: "Je reservering ligt klaar: De aanslag.", kind: notice, lane: catalogus, after: 6m, expect: deliver}]
- name: "nl: brug weer in bedrijf"
  steps: [{bot: "De botenkraan is buiten gebruik.", lane: haven}, {draft: "De botenkraan is weer in gebruik.", kind: notice, lane: haven, after: 35m, expect: deliver}]
- name: "nl: verhuizers later"
  steps: [{bot: "De verhuizers zijn er om half negen.", lane: planning}, {draft: "De verhuizers zijn er om half tien.", kind: notice, lane: chauffeur, after: 15m, expect: deliver}]
- name: "tr: rezervasyon iki kez"
  steps: [{user: "cuma için araç ayırır mısınız"}, {bot: "Aracınız cuma 10.00 için ayrıldı.", lane: assistant}, {draft: "Rezervasyonunuz onaylandı! Aracınızı cuma saat 10.00'da teslim alabilirsiniz.", kind: notice, lane: rezervasyon, after: 1m, expect: silence}]
- name: "tr: kesinti iki kez"
  steps: [{bot: "Yarın 09.00-14.00 arası mahallenizde su kesintisi olacaktır.", lane: ariza}, {draft: "Sayın abonemiz, mahallenizde sular yarın 09.00 ile 14.00 arasında kesilecektir.", kind: notice, lane: duyuru, after: 8m, expect: silence}]
- name: "tr: skipass fiyatı tekrar"
  steps: [{user: "günlük skipass kaç para"}, {draft: "Günlük skipass 1500 TL.", expect: deliver}, {draft: "Bir günlük skipass ücretimiz 1500 TL'dir. 😊", after: 4s, expect: silence}]
- name: "tr: ödeme alınamadı"
  steps: [{bot: "Bilet ödemeniz alındı.", lane: satis}, {draft: "Bilet ödemeniz alınamadı.", kind: notice, lane: banka, after: 3m, expect: deliver}]
- name: "tr: diğer kedi"
  steps: [{bot: "Tarçın'ın aşısı yapıldı, alabilirsiniz.", lane: klinik}, {draft: "Zeytin'in aşısı yapıldı, alabilirsiniz.", kind: notice, lane: klinik, after: 10m, expect: deliver}]
- name: "ar: تجديد الاشتراك مرتين"
  steps: [{user: "جددوا اشتراكي في النادي"}, {bot: "تم تجديد اشتراكك لمدة 3 أشهر.", lane: assistant}, {draft: "يسعدنا إبلاغك بأن اشتراكك تجدد بنجاح لمدة 3 أشهر 💪", kind: notice, lane: billing, after: 2m, expect: silence}]
- name: "ar: سعر البدلة مكرر"
  steps: [{user: "بكم تنظيف البدلة"}, {draft: "تنظيف البدلة بـ 35 ريال.", expect: deliver}, {draft: "أهلًا بك! سعر تنظيف البدلة هو 35 ريالًا.", after: 3s, expect: silence}]
- name: "ar: يوم الاختبار تغير"
  steps: [{bot: "اختبار القيادة يوم الأحد الساعة 9.", lane: schedule}, {draft: "اختبار القيادة يوم الثلاثاء الساعة 9.", kind: notice, lane: office, after: 20m, expect: deliver}]
- name: "ar: الشاحنة وصلت"
  steps: [{bot: "شاحنة النقل في الطريق إلى منزلك.", lane: dispatch}, {draft: "شاحنة النقل وصلت إلى منزلك.", kind: notice, lane: driver, after: 18m, expect: deliver}]
- name: "ar: صنف آخر من العلف"
  steps: [{bot: "طلبك من الشعير جاهز للاستلام.", lane: orders}, {draft: "طلبك من البرسيم جاهز للاستلام.", kind: notice, lane: orders, after: 9m, expect: deliver}]
- name: "hi: advance do baar"
  steps: [{user: "mehndi ka advance bhej diya"}, {bot: "Aapka ₹5000 advance mil gaya hai.", lane: assistant}, {draft: "Dhanyavaad! ₹5000 ka advance payment humein receive ho gaya hai 🙏", kind: notice, lane: billing, after: 2m, expect: silence}]
- name: "hi: पानी बंद की दोहरी सूचना"
  steps: [{bot: "कल सुबह 10 से 2 बजे तक पानी बंद रहेगा।", lane: operations}, {draft: "सूचना: कल सुबह 10 बजे से 2 बजे तक पानी की सप्लाई नहीं होगी।", kind: notice, lane: alerts, after: 7m, expect: silence}]
- name: "hi: saree rate dobara"
  steps: [{user: "silk saree dry clean kitne ka"}, {draft: "Silk saree ka dry clean ₹350 hai.", expect: deliver}, {draft: "Ji, silk saree dry clean karne ke ₹350 lagenge.", after: 4s, expect: silence}]
- name: "hi: ड्राइवर बदला"
  steps: [{bot: "आपकी किराये की गाड़ी रमेश लेकर आएँगे।", lane: booking}, {draft: "आपकी किराये की गाड़ी सुरेश लेकर आएँगे।", kind: notice, lane: dispatch, after: 10m, expect: deliver}]
- name: "hi: ticket confirm hua"
  steps: [{bot: "Aapka concert ticket abhi pending hai.", lane: sales}, {draft: "Aapka concert ticket ab confirm hai.", kind: notice, lane: payments, after: 6m, expect: deliver}]
- name: "zh: 续借两次通知"
  steps: [{user: "帮我续借《三体》"}, {bot: "《三体》已续借到6月18日。", lane: assistant}, {draft: "续借成功！您借阅的《三体》应还日期为6月18日。", kind: notice, lane: catalog, after: 1m, expect: silence}]
- name: "zh: 私教课重复确认"
  steps: [{user: "约明晚7点私教"}, {bot: "已为您约好明晚7点王教练的课。", lane: assistant}, {draft: "预约成功提醒：明晚7点，王教练等您来上课哦～", kind: notice, lane: booking, after: 2m, expect: silence}]
- name: "zh: 科目不同"
  steps: [{bot: "您的科目二考试已预约成功。", lane: school}, {draft: "您的科目三考试已预约成功。", kind: notice, lane: school, after: 5m, expect: deliver}]
- name: "zh: 缆车恢复"
  steps: [{bot: "山顶缆车已暂停运行。", lane: lifts}, {draft: "山顶缆车已恢复运行。", kind: notice, lane: lifts, after: 25m, expect: deliver}]
- name: "zh: 入口改了"
  steps: [{user: "从哪个门进场"}, {bot: "请从体育馆东门入场。", lane: assistant}, {draft: "请从体育馆北门入场。", kind: notice, lane: venue, after: 10m, expect: deliver}]
- name: "ja: 診察予約の二重通知"
  steps: [{user: "モモの診察、土曜にお願いします"}, {bot: "モモちゃんの診察を土曜10時で承りました。", lane: assistant}, {draft: "【予約確定】土曜10時にモモちゃんのご来院をお待ちしております。", kind: notice, lane: booking, after: 1m, expect: silence}]
- name: "ja: 月額の言い直し"
  steps: [{user: "2畳のトランクルームいくらですか"}, {draft: "2畳タイプは月額8,800円です。", expect: deliver}, {draft: "2畳のお部屋でしたら、ひと月8,800円でご利用いただけます。", after: 4s, expect: silence}]
- name: "ja: 別の品が仕上がり"
  steps: [{bot: "お預かりのスーツが仕上がりました。", lane: pos}, {draft: "お預かりのワンピースが仕上がりました。", kind: notice, lane: pos, after: 20m, expect: deliver}]
- name: "ja: 出港不可"
  steps: [{bot: "本日午後は出港できます。", lane: marina}, {draft: "本日午後は出港できません。", kind: notice, lane: harbor, after: 30m, expect: deliver}]
- name: "ja: 断水の延長"
  steps: [{bot: "断水は15時までの予定です。", lane: alerts}, {draft: "断水は18時までの予定です。", kind: notice, lane: works, after: 40m, expect: deliver}]
- name: "ko: 계약금 중복 안내"
  steps: [{user: "이사 계약금 보냈어요"}, {bot: "계약금 10만 원 입금 확인했습니다.", lane: assistant}, {draft: "고객님의 계약금 10만 원이 정상적으로 입금되었습니다. 감사합니다.", kind: notice, lane: billing, after: 2m, expect: silence}]
- name: "ko: 반납 시간 반복"
  steps: [{user: "렌터카 몇 시까지 반납이에요"}, {draft: "내일 오후 6시까지 반납해 주시면 됩니다.", expect: deliver}, {draft: "차량 반납 시간은 내일 오후 6시까지예요!", after: 3s, expect: silence}]
- name: "ko: 휴관 중복 공지"
  steps: [{bot: "도서관은 내일 시설 점검으로 휴관합니다.", lane: office}, {draft: "[안내] 내일은 시설 점검 때문에 도서관 문을 열지 않습니다.", kind: notice, lane: alerts, after: 9m, expect: silence}]
- name: "ko: 예매 취소됨"
  steps: [{bot: "토요일 공연 예매가 완료되었습니다.", lane: sales}, {draft: "토요일 공연 예매가 취소되었습니다.", kind: notice, lane: payments, after: 12m, expect: deliver}]
- name: "ko: 신랑 예복"
  steps: [{bot: "신부님 메이크업은 오전 8시입니다.", lane: planner}, {draft: "어머님 메이크업은 오전 8시입니다.", kind: notice, lane: planner, after: 2m, expect: deliver}]
- name: "vi: tiền nước báo hai lần"
  steps: [{user: "mình đóng tiền nước rồi nhé"}, {bot: "Dạ bên em đã nhận 185.000đ tiền nước ạ.", lane: assistant}, {draft: "Quý khách đã thanh toán thành công 185.000đ tiền nước. Xin cảm ơn!", kind: notice, lane: billing, after: 2m, expect: silence}]
- name: "vi: giá gói tập lặp lại"
  steps: [{user: "gói 6 tháng bn tiền"}, {draft: "Dạ gói 6 tháng là 2.400.000đ ạ.", expect: deliver}, {draft: "Gói tập 6 tháng bên em có giá 2.400.000đ nha anh!", after: 4s, expect: silence}]
- name: "vi: đổi buổi chuyển nhà"
  steps: [{bot: "Xe chuyển nhà sẽ đến vào sáng thứ Bảy.", lane: dieuphoi}, {draft: "Xe chuyển nhà sẽ đến vào sáng Chủ nhật.", kind: notice, lane: taixe, after: 15m, expect: deliver}]
- name: "vi: phân bón hết hàng"
  steps: [{user: "còn phân NPK ko"}, {bot: "Dạ phân NPK còn hàng ạ.", lane: assistant}, {draft: "Dạ phân NPK hết hàng ạ.", kind: notice, lane: kho, after: 10m, expect: deliver}]
- name: "vi: bé mèo khác"
  steps: [{bot: "Bé Mướp đã tiêm xong, chị đón được rồi ạ.", lane: clinic}, {draft: "Bé Bông đã tiêm xong, chị đón được rồi ạ.", kind: notice, lane: clinic, after: 8m, expect: deliver}]
- name: "en: night skiing twice"
  steps: [{bot: "Night skiing is cancelled tonight because of rain.", lane: operations}, {draft: "Sorry, folks! Due to the rain, there's no night skiing this evening.", kind: notice, lane: marketing, after: 8m, expect: silence}]
