// Package webtest provides an HTTP client, HTML queries and a process runner for tests of the game.
package webtest

import (
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Bridge codes with known solutions.
const (
	CodeUDU            = "30gpx78qvb"
	LongBridgeCode     = "mcppzf4x47"
	LongBridgeSolution = "DDUUDDUDUUUUUUUUDDUD"

	// RepeatedStepsSolution has long sequences of D, for tests of taps at a constant interval.
	RepeatedStepsCode     = "mwsq9aqrfq"
	RepeatedStepsSolution = "DDDUDDDDDDDDDDUUUUDD"
)

// formPaths maps a form field to the path of its handler.
var formPaths = map[string]string{"size": "game", "code": "game", "move": "move", "command": "command"}

// Client simulates a browser without JavaScript. It stores cookies and follows redirects.
type Client struct {
	HTTP    http.Client
	Header  http.Header // Header is sent with every request.
	BaseURL *url.URL
	Page    Page // Page is the most recent response.
	t       testing.TB
}

// NewClient returns a client with an empty cookie jar. A nil transport selects [http.DefaultTransport].
func NewClient(t testing.TB, baseURL string, transport http.RoundTripper) *Client {
	jar, _ := cookiejar.New(nil)
	parsedURL, err := url.Parse(baseURL)
	require.NoError(t, err)
	return &Client{HTTP: http.Client{Jar: jar, Transport: transport}, Header: http.Header{}, BaseURL: parsedURL, t: t}
}

// Do sends a request to path, which is resolved against BaseURL. A non-nil body is sent as a same-origin form.
func (c *Client) Do(method, path string, body io.Reader) Page {
	c.t.Helper()
	requestURL, err := c.BaseURL.Parse(path)
	require.NoError(c.t, err)
	request, err := http.NewRequestWithContext(c.t.Context(), method, requestURL.String(), body)
	require.NoError(c.t, err)
	if body != nil {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		request.Header.Set("Origin", c.BaseURL.Scheme+"://"+c.BaseURL.Host)
	}
	maps.Copy(request.Header, c.Header)
	response, err := c.HTTP.Do(request)
	require.NoError(c.t, err)
	defer func() { _ = response.Body.Close() }()
	c.Page = readPage(c.t, response)
	return c.Page
}

// Get sends a GET request to path.
func (c *Client) Get(path string) Page {
	c.t.Helper()
	return c.Do(http.MethodGet, path, nil)
}

// SubmitField posts values to the handler of field, with the turn of the current page.
func (c *Client) SubmitField(field string, values ...string) Page {
	c.t.Helper()
	return c.Post(formPaths[field], url.Values{"turn": {c.Page.Field("turn")}, field: values})
}

// Post sends fields to path as a URL-encoded form, and adds no other field.
func (c *Client) Post(path string, fields url.Values) Page {
	c.t.Helper()
	return c.Do(http.MethodPost, path, strings.NewReader(fields.Encode()))
}

// SubmitForm posts the hidden fields of the current page's first form whose action is path.
func (c *Client) SubmitForm(path string) Page {
	c.t.Helper()
	return c.Post(path, c.Page.GetHiddenFields(path))
}

// AcceptInvitation loads the invitation at link, and submits its form to start the game.
func (c *Client) AcceptInvitation(link string) *Client {
	c.t.Helper()
	c.Get(link).RequireState(http.StatusOK, "invite")
	c.SubmitForm("game").RequireState(http.StatusOK, "crossing")
	return c
}

// StartGame starts a game on the bridge with the given code, which may be followed by "/" and a link payload.
func (c *Client) StartGame(code string) *Client {
	c.t.Helper()
	return c.AcceptInvitation("b/" + code)
}

// SendInputs posts each letter of inputs (U, D, R or Q) in a separate request, and asserts status 200 for each.
func (c *Client) SendInputs(inputs string) Page {
	c.t.Helper()
	for _, input := range inputs {
		field := "move"
		if input == 'R' || input == 'Q' {
			field = "command"
		}
		assert.Equal(c.t, http.StatusOK, c.SubmitField(field, string(input)).Status, "status of input %c", input)
	}
	return c.Page
}

// WinGame wins a game that has no steps yet, and returns the solution. It guesses U in each new column, and after a
// fall it submits all known steps in one form, so it never slips.
func (c *Client) WinGame() (solution string) {
	c.t.Helper()
	for c.Page.Phase() == "crossing" {
		if c.SendInputs("U").Phase() == "fallen" {
			solution += "D"
			c.SendInputs("R")
			assert.Equal(c.t, http.StatusOK, c.SubmitField("move", strings.Split(solution, "")...).Status, "status of steps %s", solution)
		} else {
			solution += "U"
		}
	}
	c.Page.RequireState(http.StatusOK, "won")
	return solution
}

// CookieHeader returns the jar's cookies for BaseURL, formatted as a Cookie header.
func (c *Client) CookieHeader() string {
	var pairs []string
	for _, cookie := range c.HTTP.Jar.Cookies(c.BaseURL) {
		pairs = append(pairs, cookie.String())
	}
	return strings.Join(pairs, "; ")
}

// SetCookies replaces the jar's cookies with those of a Cookie header.
func (c *Client) SetCookies(header string) {
	c.HTTP.Jar, _ = cookiejar.New(nil)
	cookies, _ := http.ParseCookie(header)
	for _, cookie := range cookies {
		cookie.Path = c.BaseURL.Path
	}
	c.HTTP.Jar.SetCookies(c.BaseURL, cookies)
}
