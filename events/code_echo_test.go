package events

import (
	"encoding/json"
	"testing"
)

func TestACodeIsHiddenHoweverItIsEchoed(t *testing.T) {
	v := &Verdict{
		Draft: DraftRef{Essential: EssentialCode}, Text: "Your code is 482-913, or say plum.", Subject: "Sign in with KXQW",
		Metadata: json.RawMessage(`{"otp": 77120, "phrase": "correct horse"}`),
	}
	for echo, want := range map[string]string{
		"400: Invalid 'To' number, error code 21211":        "400: Invalid 'To' number, error code 21211",
		`{"body":"Your code is 482-913, or say plum."}`:     `{"body":"[code]"}`,
		"Body=Your+code+is+482-913%2C+or+say+plum.&To=1555": "Body=[code]&To=1555",
		"filtered: 482913 and KXQW":                         "filtered: [code][code] and [code]",
		"otp=77120 phrase=correct%20horse":                  "otp=[code] phrase=[code]",
	} {
		if got := v.HideCodeIn(echo); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if v.Draft.Essential = ""; v.HideCodeIn(v.Text) != v.Text {
		t.Error("an ordinary message was hidden")
	}
}
