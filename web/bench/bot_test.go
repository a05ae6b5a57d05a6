package bench

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
)

// bot is a workload that plays consecutive games of random length. It sends the script's requests and never slips. Each
// iteration submits one form.
type bot struct {
	cookieJar   map[string]string
	phase, turn string   // phase and turn are parsed from the last response.
	solution    []string // solution is the safe direction in each column tried so far.
	column      int
}

func newBot() workload { return &bot{cookieJar: map[string]string{}} }

func (b *bot) runIteration(c *client) error {
	if b.phase == "" {
		if err := b.sendRequest(c, request{path: "/"}); err != nil {
			return err
		}
	}
	switch b.phase {
	case "start", "won":
		b.solution, b.column = nil, 0
		return b.submitForm(c, "/game", fmt.Sprint("size=", 3+rand.IntN(18))) // The length is from 3 to 20.
	case "fallen":
		b.column = 0
		return b.submitForm(c, "/command", "command=R")
	case "crossing":
		return b.takeStep(c)
	}
	return fmt.Errorf("unexpected phase %q", b.phase)
}

// takeStep submits the known direction for the current column, or guesses U if the column is untried.
func (b *bot) takeStep(c *client) error {
	isGuess := b.column == len(b.solution)
	if isGuess {
		b.solution = append(b.solution, "U")
	}
	switch err := b.submitForm(c, "/move", "move="+b.solution[b.column]); {
	case err != nil:
		return err
	case b.phase != "fallen":
		b.column++
	case isGuess:
		b.solution[b.column] = "D"
	default:
		return fmt.Errorf("known solution %v failed at column %d", b.solution, b.column+1)
	}
	return nil
}

func (b *bot) submitForm(c *client, path, field string) error {
	return b.sendRequest(c, request{path: path, form: "page-lang=ko&turn=" + b.turn + "&" + field, fromScript: true})
}

// sendRequest sends r with all cookies in cookieJar, and updates cookieJar, phase and turn from the response.
func (b *bot) sendRequest(c *client, r request) error {
	pairs := make([]string, 0, len(b.cookieJar))
	for name, value := range b.cookieJar {
		pairs = append(pairs, name+"="+value)
	}
	r.cookies, r.expectedStatus = strings.Join(pairs, "; "), http.StatusOK
	if err := c.roundTrip(r); err != nil {
		return err
	}
	for _, setCookie := range c.header.Values("Set-Cookie") {
		cookie, err := http.ParseSetCookie(setCookie)
		if err != nil {
			return err
		}
		b.cookieJar[cookie.Name] = cookie.Value
		if cookie.MaxAge < 0 {
			delete(b.cookieJar, cookie.Name)
		}
	}
	b.phase, b.turn = findQuotedValue(c.body.Bytes(), `data-phase=`), findQuotedValue(c.body.Bytes(), `name="turn" value=`)
	return nil
}

// findQuotedValue returns the double-quoted value that follows prefix in page. It is much cheaper than parsing the
// HTML.
func findQuotedValue(page []byte, prefix string) string {
	_, value, _ := bytes.Cut(page, []byte(prefix+`"`))
	value, _, _ = bytes.Cut(value, []byte(`"`))
	return string(value)
}
