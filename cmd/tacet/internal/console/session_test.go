package console

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/tacet-gate/tacet/cmd/tacet/internal/access"
)

func TestOnlyALiveSealSignsIn(t *testing.T) {
	const name, token = `Zoë; "desk"`, "operator-secret-0123456789"
	c := &Console{Tokens: &access.Tokens{Operators: map[string]string{name: token, "other": "other-" + token}}}
	later := time.Now().Add(time.Hour)
	for label, test := range map[string]struct {
		cookie string
		want   bool
	}{
		"good":             {seal(name, token, later), true},
		"expired":          {seal(name, token, time.Now().Add(-time.Second)), false},
		"token changed":    {seal(name, "old-"+token, later), false},
		"operator removed": {seal("gone", token, later), false},
		"from loopback":    {seal("ana", "", later), false},
		"renamed":          {strings.Replace(seal("x", token, later), "name=x", "name=other", 1), false},
		"the token itself": {token, false},
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.AddCookie(&http.Cookie{Name: cookieName, Value: test.cookie})
		if got, allowed := c.identify(r, access.Caller{}); allowed != test.want || allowed && got != name {
			t.Errorf("%s: got %q, %t", label, got, allowed)
		}
	}
}
