package read

import (
	"slices"
	"testing"
)

func draft(text string) Draft { return Default().Draft(Outbound{Text: text}) }

func TestAsks(t *testing.T) {
	tables := map[Ask]string{
		AskSpecific: `
			Shall I book it? | where are you traveling to | I can hold 3pm for you if you like. Just say the word. | Friday or Saturday?
			Please confirm: 2 tickets for Friday. | Confirming a table for 4 at 7pm. | Let me know if Friday works. | Reply YES to confirm.
			Would you like more information? | Do you need a taxi or anything else? | Want me to send it? Anything else? | How are you?
			Do you want help moving in? | Should I have someone else call? | Anything else, or shall I place the order? | Friday, or something else?
			¿Le reservo el viernes? | Puedo agendarle el viernes si gusta.`,
		AskAnything: `
			Anything else? | Use the north lot. Is there anything else I can help you with today? | Let me know if you need anything else.
			May I further assist you? | Will that be all? | The code is 4417. Anything else? | ¿Puedo ayudarle con algo más?`,
		AskNothing: `
			We open at 9. | You're booked, which will cost $40. | Have a great day! | When you arrive, ring the bell. | I was able to confirm your tickets.
			I've asked the team and will let you know tomorrow. | Apply at https://example.com/a?b=1 | Abrimos a las 9.
			Your package is here. Reply STOP to opt out. | Your confirmation number is 8812.`,
	}
	for want, table := range tables {
		for _, text := range lines(table) {
			if got := draft(text).Asks; got != want {
				t.Errorf("%q: got ask %d, want %d", text, got, want)
			}
		}
	}
}

func TestPromise(t *testing.T) {
	mostly(t, func(text string) bool { return draft(text).Promise }, `
		I've checked with the team, and I'll follow up tomorrow. | I’ve checked with the team—will follow up tomorrow. | Asked maintenance; will update you soon.
		I'll check on the garage and get back to you. | A teammate will reach out shortly. | Let me ask the manager and get back to you. | I'll keep you posted.
		I'm confirming the garage with the team and will update you by Thursday. | You'll hear from us by Monday. | We'll be in touch.
		Lo consulto con el equipo y te aviso mañana. | Un asesor se pondrá en contacto con usted.`, `
		I've attached the form — you can follow up with your employer tomorrow. | Let me look. | I'll send it over in a second. | Will do.
		Your bank will contact you. | Please get back to me by Friday. | I won't be able to follow up. | The pool will be back open Monday.
		Let me know if you need anything. | Would you like me to follow up? | I'll be here if you need me. | Te aviso que mañana cerramos.`)
}

func TestStatus(t *testing.T) {
	mostly(t, func(text string) bool { return draft(text).Status }, `
		I've asked the team about vouchers — I'll follow up with you tomorrow. | Still waiting to hear back from the team. | No update yet, sorry!
		Thanks for your patience! I'm looking into it. | Ya consulté con el equipo, te aviso mañana.`, `
		We open at 9. | Laundry is in the unit. I'll get back to you about vouchers. | You're welcome! | I asked the team, and the fee is $50.
		I checked with the team and we do accept vouchers.`)
}

func TestFiller(t *testing.T) {
	mostly(t, func(text string) bool { return draft(text).Filler }, `
		hello~ | Hey! How's it going? Still there? | Hi Sam, just checking in! | Nothing new to report. | Good morning! Hope you're doing well. | 👋
		Just following up on my last message. Let me know if you have any questions! | Hola, ¿cómo estás? | ¿Sigues ahí?`, `
		How did the fractions page go? | Still looking for a studio? | Hi! Your lease is ready. | Just checking in: rent is due tomorrow.
		Ready to try the fractions page? | See you Friday! | Good luck on your quiz! | You might enjoy the film Arrival. | Hola, ¿ya firmaste el contrato? | สวัสดีค่ะ`)
}

func TestGuilt(t *testing.T) {
	mostly(t, func(text string) bool { return draft(text).Guilt }, `
		Please don't leave me. | I'll be so sad if you skip your reading. | Why are you ignoring me? | After all I've done for you... | No me dejes sola.`, `
		Please don't leave packages in the hall. | Don't forget your ID. | Sorry to see you go. | The ending is so sad. | No dejes la puerta abierta.`)
}

func TestFallback(t *testing.T) {
	mostly(t, func(text string) bool { return draft(text).Fallback }, `
		Sorry, I was unable to generate a response. Please try again. | ⚠️ API error 429: rate limit reached for requests | Something went wrong.
		I'm sorry, I encountered an error while processing your request. | {"error": {"type": "overloaded_error"}} | Error: 503 Service Unavailable
		The model is currently overloaded. Please try again later. | [object Object] | Request timed out. | Lo siento, ocurrió un error. Inténtalo de nuevo.`, `
		Sorry, I was unable to book that. Please try another day. | It was a billing error on our side, and we've waived the late fee.
		Something went wrong with your payment. | Sorry, I didn't catch that. | Error 429 means that you sent too many requests. | Please try again.
		Sorry, I couldn't find that unit. | No pude reservar el domingo.`)
}

func TestDraftFarewell(t *testing.T) {
	bothSides(t, func(text string) bool { return draft(text).Farewell }, `
		You're welcome! | 😊 | Take care, Sam! | Wishing you a radiant day filled with joy! | ¡De nada! | Avec plaisir, bonne journée !`, `
		I'm so sorry about that. | You're welcome! The office has moved. | Shall I book it? | It is! | Yes.`)
}

func TestControlText(t *testing.T) {
	for _, text := range append(lines(`
		[SILENT] | [silent]. | **NO_REPLY** | no_reply | NO REPLY | SILENT | {"action": "NO_REPLY"} | *(no reply needed)* | <silent/> | [[SILENT]]
		[SILENT: below threshold] | No response needed. | NO_REPLY NO_REPLY | "HEARTBEAT_OK" | (silence) | [no response] | HEARTBEAT\_OK`),
		"`HEARTBEAT_OK`", "<think>Only thanks.</think>\nNO_REPLY", "```json\n{\"action\":\"silent\"}\n```", "\u200b[SILENT]\n") {
		if d := draft(text); d.Text != "" || !d.Blank || !d.Token {
			t.Errorf("%q: got %+v, want only a token", text, d)
		}
	}
	for _, text := range append(lines(`
		It printed [SILENT] because the feed was unchanged. | NO | Silent. | The job printed NO_REPLY. | NO_REPLY is the token that it uses.
		Your order shipped. No reply needed. | Write to no_reply@example.com | Models use the <think> tag. | I think 3 < 4 | [Silent](https://example.com) is a film`),
		"  spaces stay \n") {
		if d := draft(text); d.Text != text || d.Token || d.Edits != nil {
			t.Errorf("%q: got %+v, want it untouched", text, d)
		}
	}
	tests := []struct {
		text, want string
		edits      []Edit
	}{
		{"We close at 6pm.\nNO_REPLY", "We close at 6pm.", []Edit{CutToken}},
		{"We close at 6pm. **[SILENT]**", "We close at 6pm.", []Edit{CutToken}},
		{"HEARTBEAT_OK - Nothing changed.", "Nothing changed.", []Edit{CutToken}},
		{"[SILENT: dull] Checked 14 listings.", "Checked 14 listings.", []Edit{CutToken}},
		{"<think>Look it up.</think>At 4pm.", "At 4pm.", []Edit{CutReasoning}},
		{"At 4pm. <THINKING>Was that right", "At 4pm.", []Edit{CutReasoning}},
		{"They want hours.</think>\n\nAt 4pm.", "At 4pm.", []Edit{CutReasoning}},
		{`<invoke name="a"></invoke>At 4pm.`, "At 4pm.", []Edit{CutToolCall}},
		{"<tool_call>{}</tool_call>Order `A12` ships.", "Order `A12` ships.", []Edit{CutToolCall}},
		{"<think>I should say NO_REPLY", "", []Edit{CutReasoning}},
		{"<think>a</think>At 4pm.\n[SILENT]", "At 4pm.", []Edit{CutReasoning, CutToken}},
	}
	for _, tt := range tests {
		if d := draft(tt.text); d.Text != tt.want || !slices.Equal(d.Edits, tt.edits) || d.Token != slices.Contains(tt.edits, CutToken) {
			t.Errorf("%q: got %q with %v, want %q with %v", tt.text, d.Text, d.Edits, tt.want, tt.edits)
		}
	}
}

func TestHTML(t *testing.T) {
	tests := []struct {
		html                   string
		blank, token, fallback bool
	}{
		{"<p>Your lease is <b>ready</b>.</p>", false, false, false},
		{"<p> </p>", true, false, false},
		{`<img src="plan.png">`, false, false, false},
		{"<p>[SILENT]</p>", true, true, false},
		{"<p>Your lease is ready.</p><p>NO_REPLY</p>", false, false, true},
		{"<think>Be brief.</think><p>Your lease is ready.</p>", false, false, true},
	}
	for _, tt := range tests {
		if d := Default().Draft(Outbound{HTML: tt.html}); d.Blank != tt.blank || d.Token != tt.token || d.Fallback != tt.fallback {
			t.Errorf("%q: got %+v", tt.html, d)
		}
	}
}

func TestMachineTextByItsForm(t *testing.T) {
	bothSides(t, isMachineText, `
		Hi {{first_name}}! | Your total is ${total}. | Dear {customer_name}, | Hello *|FNAME|* | Hi [First Name], your tour is set. | Hi undefined,
		Your balance is $NaN. | It arrives on Invalid Date. | null | {"error": {"code": 500}} | orders.lookup(id=12) | Traceback (most recent call last):
		Reminder: hi [First Name], your tour is on Friday. | Pay at [link] today.`, `
		[Link] Your code is 482913 | [New Date] Your class moved | Tap [Change Address] in the app. | Reply BOOK <date> | Cheese / Ham / None
		Here is one to copy: Dear [Name], thank you.
		Division by zero is undefined. | Use the set {1, 2}. | None of them is free. | See [the price list](https://example.com). | It is 20% off, or 30% today.
		`+"Write `{{name}}` there.")
}
