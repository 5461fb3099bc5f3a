package judge

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/rs/zerolog"

	"github.com/tacet-gate/tacet/events"
	"github.com/tacet-gate/tacet/processors/gate"
)

func ampleBudget(c *Config) { c.Budget = 100 }

// formOf names the optional fields of a request, as in "json_schema store max_completion_tokens".
func formOf(r *http.Request) string {
	var request struct {
		Format    struct{ Type string } `json:"response_format"`
		Store     json.RawMessage       `json:"store"`
		MaxTokens int                   `json:"max_tokens"`
	}
	_ = json.NewDecoder(r.Body).Decode(&request)
	form := cmp.Or(request.Format.Type, "none")
	if string(request.Store) == "false" {
		form += " store"
	}
	if request.MaxTokens > 0 {
		return form + " max_tokens"
	}
	return form + " max_completion_tokens"
}

func openAIError(message string) string {
	return fmt.Sprintf(`{"error":{"message":%q,"type":"invalid_request_error","param":null}}`, message)
}

const fullForm = "json_schema store max_completion_tokens"

func TestOnlyWhatAnEndpointRefusesIsLeftOut(t *testing.T) {
	type refusal struct{ field, body string }
	const noStore, noSchema = "json_schema max_completion_tokens", "json_object store max_completion_tokens"
	const forbidden = `{"object":"error","message":{"detail":[{"type":"extra_forbidden","loc":["body",%q],"msg":"Extra inputs are not permitted"}]}}`
	for name, c := range map[string]struct {
		status   int
		refusals []refusal
		want     string
	}{
		"OpenAI":   {want: fullForm},
		"Gemini":   {400, []refusal{{"store", "[" + openAIError(`Invalid JSON payload received. Unknown name "store": Cannot find field.`) + "]"}}, noStore},
		"Cerebras": {422, []refusal{{"store", `{"message":"body.store: property 'body.store' is unsupported"}`}}, noStore},
		"DeepSeek": {400, []refusal{{"json_schema", openAIError("This response_format type is unavailable now")}}, noSchema},
		"Mistral": {422, []refusal{
			{"store", fmt.Sprintf(forbidden, "store")}, {"max_completion_tokens", fmt.Sprintf(forbidden, "max_completion_tokens")},
		}, "json_schema max_tokens"},
		"Groq": {400, []refusal{
			{"store", openAIError("property 'store' is unsupported, did you mean 'stop'?")},
			{"json_schema", openAIError("This model does not support response format `json_schema`.")},
		}, "json_object max_completion_tokens"},
		"an old Azure version": {400, []refusal{
			{"json_schema", openAIError("response_format value as json_schema is enabled only for api versions 2024-08-01-preview and later")},
			{"store", openAIError("Unrecognized request argument supplied: store")},
		}, "json_object max_completion_tokens"},
		"an old vLLM": {400, []refusal{
			{"store", openAIError("[{'type': 'extra_forbidden', 'loc': ('body', 'store'), 'msg': 'Extra inputs are not permitted', 'input': False}]")},
		}, noStore},
		"an old llama.cpp": {500, []refusal{{"json_schema", openAIError(`response_format type must be one of "text" or "json_object"`)}}, noSchema},
		"a router": {400, []refusal{
			{"store", fmt.Sprintf(`{"error":{"message":"Provider returned error","metadata":{"raw":%q}}}`, openAIError("Unknown parameter: 'store'."))},
		}, noStore},
		"no JSON mode": {400, []refusal{{"json_", "response_format is not supported"}}, "none store max_completion_tokens"},
	} {
		t.Run(name, func(t *testing.T) {
			var forms []string
			j := serve(t, ampleBudget, func(w http.ResponseWriter, r *http.Request) {
				form := formOf(r)
				forms = append(forms, form)
				for _, refusal := range c.refusals {
					if strings.Contains(form, refusal.field) {
						http.Error(w, refusal.body, c.status)
						return
					}
				}
				fmt.Fprint(w, completion(silence, "stop"))
			})
			for range 2 {
				forms = nil
				if got, err := j.Opine(t.Context(), conversation, "The store shuts at six"); got.Verdict != events.OutcomeSilence {
					t.Fatalf("got %+v, %v after %q", got, err, forms)
				}
			}
			if !slices.Equal(forms, []string{c.want}) {
				t.Errorf("the second draft was sent as %q, want only %q", forms, c.want)
			}
		})
	}
}

func TestAnErrorForAnotherCauseChangesNothing(t *testing.T) {
	for _, body := range []string{
		"",
		openAIError("This model's maximum context length is 8192 tokens (9000 in the messages, 60 in the response_format schemas)."),
		openAIError("max_completion_tokens is too large: 99999."),
		openAIError("Could not store the request; the vector store is away."),
		openAIError("Unsupported value: 'temperature' does not support 0 with this model."),
		`{"error":{"message":"Failed to generate JSON.","code":"json_validate_failed","failed_generation":"'store' json_schema"}}`,
		`{"detail":[{"loc":["body","user"],"msg":"Field required","input":REQUEST}]}`,
		"cannot serve REQUEST",
	} {
		var forms []string
		j := serve(t, ampleBudget, func(w http.ResponseWriter, r *http.Request) {
			var request strings.Builder
			r.Body = io.NopCloser(io.TeeReader(r.Body, &request))
			forms = append(forms, formOf(r))
			if len(forms) == 1 {
				http.Error(w, strings.ReplaceAll(body, "REQUEST", request.String()), http.StatusBadRequest)
				return
			}
			fmt.Fprint(w, completion(silence, "stop"))
		})
		_, first := j.Opine(t.Context(), conversation, "Bye")
		_, second := j.Opine(t.Context(), conversation, "Bye")
		if first == nil || second != nil || !slices.Equal(forms, []string{fullForm, fullForm}) {
			t.Errorf("%s: got %v, then %v, from %q", body, first, second, forms)
		}
	}
}

func TestAFallbackThatFailsTooIsNotRemembered(t *testing.T) {
	var forms []string
	j := serve(t, ampleBudget, func(w http.ResponseWriter, r *http.Request) {
		forms = append(forms, formOf(r))
		http.Error(w, openAIError("'store' and response_format are unavailable"), http.StatusBadRequest)
	})
	for range 2 {
		forms = nil
		_, err := j.Opine(t.Context(), conversation, "Bye")
		if want := []string{fullForm, "json_object max_completion_tokens", "none max_completion_tokens"}; err == nil || !slices.Equal(forms, want) {
			t.Errorf("got %v from %q", err, forms)
		}
	}
}

func TestAnswersAsModelsWriteThem(t *testing.T) {
	const deliver = `{"why":"A question.","verdict":"deliver"}`
	fenced := func(text string) string { return "```json\n" + text + "\n```" }
	for _, c := range []struct {
		content string
		want    events.Outcome
	}{
		{fenced(silence), "silence"},
		{fenced(deliver), "deliver"},
		{"\n```\r\n" + silence + "\r\n```\n", "silence"},
		{"```JSON " + silence + "```", "silence"},
		{"Here it is:\n" + fenced(silence) + "\nThey only said thanks.", "silence"},
		{"<think>Perhaps " + fenced(deliver) + "</think>\n" + fenced(silence), "silence"},
		{"{\"why\":\"It holds ```{}``` only.\",\"verdict\":\"silence\"}", "silence"},
		{fenced(silence) + fenced(deliver), ""},
		{"They wrote " + fenced(silence) + ", which I ignore. Deliver.", ""},
		{"<think>Perhaps " + silence, ""},
		{fenced(`{"verdict":"silence"`), ""},
	} {
		j := serve(t, nil, func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, completion(c.content, "stop")) })
		if got, err := j.Opine(t.Context(), conversation, "Bye"); got.Verdict != c.want || (err == nil) != (c.want != "") {
			t.Errorf("%q: got %+v, %v", c.content, got, err)
		}
	}
}

func TestAPromptThatTheServerCutIsNoOpinion(t *testing.T) {
	long := slices.Repeat([]gate.Turn{{From: "person", Text: strings.Repeat("some words ", 300)}}, 6)
	for tokens, want := range map[int]events.Outcome{2050: "", 4500: "silence"} {
		j := serve(t, nil, func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `{"usage":{"prompt_tokens":%d},%s`, tokens, completion(silence, "stop")[1:])
		})
		if got, err := j.Opine(t.Context(), long, "Bye"); got.Verdict != want {
			t.Errorf("%d tokens: got %+v, %v", tokens, got, err)
		}
	}
}

func TestTheEndpointsErrorIsLoggedWithNothingPrivate(t *testing.T) {
	turns := []gate.Turn{{From: "person", Text: "It is Marguerite,\nflat 12B. ขอบคุณมากค่ะ 🙏 café"}}
	for _, c := range []struct {
		status     int
		body, want string
	}{
		{404, openAIError("The model `m` is not found"), "404: The model `m` is not found"},
		{200, `{"error":{"message":"No credits left","code":402}}`, "200: No credits left"},
		{502, "upstream\n  went away\n", "502: upstream went away"},
		{503, "", "503"},
		{401, openAIError("Incorrect API key provided: sesame."), "401: Incorrect API key provided: …."},
		{401, openAIError("Incorrect API key provided: se***me"), "401: Incorrect API key provided: …"},
		{403, "POST /v1?code=hunter2 denied", "403: POST /v1?code=… denied"},
		{400, openAIError(`Flagged: 'it is MARGUERITE,\nflat 12B'`), "400: Flagged: '…'"},
		{400, openAIError("Flagged near Marguer, คุณมาก and 🙏"), "400: Flagged near … and …"},
		{400, openAIError(`Flagged \u0e02\u0e2d caf%C3%A9 near Goodbye`), "400: Flagged … near …"},
		{422, `{"detail":[{"loc":["body","n"],"msg":"Field required","input":"Marguerite"}]}`, "422: body; n; Field required"},
		{500, strings.Repeat("x", 5000), "500: " + strings.Repeat("x", errorBytesShown)},
	} {
		var log strings.Builder
		j := serve(t, func(c *Config) { c.URL, c.Log = c.URL+"?code=hunter2", zerolog.New(&log) }, func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(c.status)
			fmt.Fprint(w, c.body)
		})
		want := "the endpoint answered " + c.want
		for range 2 {
			if _, err := j.Opine(t.Context(), turns, "Goodbye"); err == nil || err.Error() != want {
				t.Errorf("got %v\nwant %s", err, want)
			}
		}
		var line struct{ Level, Error string }
		if err := json.Unmarshal([]byte(log.String()), &line); err != nil || line.Level != "warn" || line.Error != want {
			t.Errorf("the log should hold %q once, and is %s", want, &log)
		}
	}
}
