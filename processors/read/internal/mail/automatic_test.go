package mail

import "testing"

func headers(pairs ...string) map[string]string {
	all := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		all[pairs[i]] = pairs[i+1]
	}
	return all
}

func TestAutomaticByEnvelope(t *testing.T) {
	const question = "Is 4B free in October?"
	for want, messages := range map[bool][]Message{
		true: {
			{Headers: headers("AUTO-SUBMITTED", "Auto-Generated (failure)"), Text: question},
			{Headers: headers("Auto-Submitted", "no", "auto-submitted", "auto-replied")},
			{Headers: headers("Precedence", "auto_reply")},
			{Headers: headers("X-Apple-Action", "VACATION")},
			{Headers: headers("X-Autoreply", "yes")},
			{Headers: headers("Return-Path", "<>")},
			{Headers: headers("Content-Type", "multipart/report; report-type=feedback-report")},
			{Headers: headers("X-Auto-Response-Suppress", "All", "X-MS-Exchange-Inbox-Rules-Loop", "pat@example.com")},
			{Headers: headers("from", "Mail Delivery Subsystem <x@example.com>")},
			{Headers: headers("subject", "=?utf-8?q?Respuesta_autom=C3=A1tica=3A_Visita?=")},
			{From: "MAILER-DAEMON@example.com", Text: question},
			{From: "postmaster@example.com", Text: "Mailbox full"},
			{Subject: "Automatic reply: Tour", Text: "Away. Need me? Call."},
			{Subject: "[EXTERNAL] Abwesenheitsnotiz: Tour"},
			{Subject: "=?gb2312?B?19S2r7vYuLQ=?=: Tour"},
			{Subject: "Undeliverable: Tour?", Text: question},
			{Subject: "Out of office: Tour", Text: "I'm at a conference."},
			{Subject: "Out of office", Text: "I am out of the office until Monday."},
			{Subject: "Read: Tour", Text: "Your message\n\nTo: Pat\nSubject: Would you like a tour?\n\nwas read on Monday."},
			{Subject: "Read: Tour"},
		},
		false: {
			{},
			{From: "no-reply@listings.example", Headers: headers("Precedence", "bulk", "List-Id", "x", "Return-Path", ""), Text: question},
			{Headers: headers("X-Auto-Response-Suppress", "All", "X-Loop", "yes"), Text: question},
			{Headers: headers("Return-Path", "<bounces@mail.example>"), Text: question},
			{From: "postmaster@forms.example", Text: question},
			{From: "Pat Postmaster <pat@example.com>", Text: "Thanks"},
			{Subject: "Re: Automatic reply: Tour", Text: "Back now."},
			{Subject: "Fwd: Undeliverable: Tour", Text: "This is an automated message."},
			{Subject: "Out of office next week", Text: "Can we move the tour"},
			{Subject: "Out of office: new date", Text: question},
			{Subject: "Delivery failure", Text: "My parcel could not be delivered."},
			{Subject: "Read: lease notes", Text: "Clause four has a typo."},
			{Subject: "Mail delivery failure at 4B", Text: "The postman has no key."},
			{Subject: "Complaint report for 4B", Text: "Loud music again."},
			{Subject: "Automatic payments", Text: "Set them up."},
		},
	} {
		for _, m := range messages {
			if got := Automatic(m); got != want {
				t.Errorf("Automatic(%+v) = %t", m, got)
			}
		}
	}
}

func TestAutomaticByText(t *testing.T) {
	for want, texts := range map[bool][]string{
		true: {
			"I’m driving with Focus turned on. I’ll see your message when I get where I’m going.",
			"I'm driving with Do Not Disturb While Driving turned on. I'll see your message when I get where I'm going.",
			"On the road, talk later!\n\n(I’m not receiving notifications. If this is urgent, reply “urgent” to send a notification through with your original message.)",
			"Estoy conduciendo con el modo No molestar activado. Veré tu mensaje cuando llegue a mi destino.",
			"Driving, can't text", "Driving, can't text\nSent from MY ROGUE", "I'm driving - Sent from My Car",
			"Manejan., no puedo escrib.\nSent from MY ALTIMA",
			"Free Msg: Unable to send message - Message Blocking is active.",
			"15550100199 Error Invalid Number. Please re-send using a valid 10 digit mobile number or valid short code",
			"Message failed. Shortcode may have expired or shortcode texting may be blocked on your account. Msg 1051",
			"This phone cannot receive text messages.", "Sorry, this number is not monitored. For help, call 555-010-0199.",
			"This number does not accept incoming messages",
			"Thanks for the message. Configure your number's SMS URL to change this message.",
			"Auto-reply: Thanks for texting! How can we help?", "[Auto-Reply] I'm in a meeting",
			"Thank you for your email. This is an automated response. The team reads mail on weekdays.",
			"Hello,\n\nI am out of the office until Monday with limited access to email. For urgent matters, please contact Sam Lee at sam@example.com.\n\nBest,\nPat Lee",
			"I am away until Monday and will respond to your email upon my return. Need something urgent? Call the front desk.",
			"Thanks for contacting us! We have received your request and a member of our team will be in touch.",
			"Gracias por su correo. Estaré fuera de la oficina hasta el lunes. Para asuntos urgentes, contacte con recepción.",
			"Este es un mensaje automático, por favor no responda.", "Este número no recibe mensajes de texto.",
			"Ich bin bis Montag nicht im Büro. In dringenden Fällen wenden Sie sich an den Empfang.",
			"Je suis absente jusqu'à lundi. En cas d'urgence, contactez l'accueil.",
			"<pat@example.com>: 550 5.1.1 User unknown\n\nOriginal message follows\nWould you like a tour?",
			`{"notificationType":"Bounce","bounce":{}}`,
		},
		false: {
			"I'm driving", "I'm driving over now, where do I park?", "I'm driving with my sister", "Sorry, I can't talk right now.",
			"Driving, can't text. Move it to 4", "I'm out of office next week, can we do the 12th?", "I am out of the office until Monday.",
			"I'm out of the office with limited access to email. Please cancel my tour.",
			"I'm on vacation with no access to email. The sink leaks, the key is under the mat.",
			"I'm away so Tuesday is out, will reply when I return",
			"my email to you was undeliverable, why?", "my email to ana@example.com was undeliverable: 550 5.1.1 user unknown",
			"is this an automated message", "This is an automated message?", "this is an automated message right",
			"I think this is an automated message", "This is an automated message. I want a human",
			"auto reply again, great", "Unable to send message through the portal", "Message blocking is active on my phone",
			"it says Free Msg: Unable to send message - Message Blocking is active",
			"This number doesn't accept texts, email me", "The number you texted is the work phone",
			"New lead: Pat is interested in 4B. This is an automated message.",
			"Pat wrote about a two bedroom. Moving in June with one dog. Budget near 2000. This mailbox is not monitored.",
			"Estoy fuera de la oficina, ¿podemos vernos el 12?", "Estoy conduciendo, llego en diez minutos",
			"Thank you for your email", "Thanks for contacting us",
		},
	} {
		for _, text := range texts {
			if got := Automatic(Message{Text: NewText(text, "")}); got != want {
				t.Errorf("Automatic(%q) = %t", text, got)
			}
		}
	}
}

func TestReaction(t *testing.T) {
	tests := []struct {
		text, html, emoji string
		ok                bool
	}{
		{"👍\n\nPat Lee reacted via Gmail\n<https://www.google.com/gmail/about/?utm_source=x>\n\n" + onTuesday + "> Hi?", "", "👍", true},
		{"👎\n\nAna reaccionó a través de Gmail", "", "👎", true},
		{"", `<p>💖</p><p>Pat reacted via <a href="https://www.google.com/gmail/?a=b">Gmail</a></p>`, "💖", true},
		{`{"version":1,"emoji":"🎉"}`, "", "🎉", true},
		{"[like]\tLee, Pat reacted to your message:\n" + outlook + "Hi?", "", "👍", true},
		{"", `<img src="https://cdn.example/assets/reaction/sad.png"> Pat reacted to your message:`, "😢", true},
		{"Pat Lee reacted to your message:", "", "", true},
		{"Dana reacted to your message", "", "", false},
		{"My husband reacted to your message:", "", "", false},
		{"👍\n\nPat reacted via Gmail\n\nalso is there parking", "", "", false},
		{"👍\nparking too\nPat reacted via Gmail", "", "", false},
		{"👍", "", "", false},
		{`{"emoji":"hello"}`, "", "", false},
	}
	for _, test := range tests {
		if emoji, ok := Reaction(Message{Text: NewText(test.text, test.html)}); emoji != test.emoji || ok != test.ok {
			t.Errorf("Reaction(%q%s) = %q, %t", test.text, test.html, emoji, ok)
		}
	}
}
