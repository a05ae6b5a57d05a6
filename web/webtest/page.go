package webtest

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/andybalholm/cascadia"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
)

// Page is an HTTP response whose body can be queried as an HTML document.
type Page struct {
	Status int
	Header http.Header
	HTML   string // HTML is the response body.
	Path   string // Path is the URL path after any redirects.

	parseDocument func() (*html.Node, error) // parseDocument parses HTML on the first call, and caches the result.
	t             testing.TB
}

func readPage(t testing.TB, response *http.Response) Page {
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	text := string(body)
	return Page{
		Status: response.StatusCode, Header: response.Header, HTML: text, Path: response.Request.URL.Path, t: t,
		parseDocument: sync.OnceValues(func() (*html.Node, error) {
			// With scripting enabled, the parser would treat the content of <noscript> as text.
			return html.ParseWithOptions(strings.NewReader(text), html.ParseOptionEnableScripting(false))
		}),
	}
}

// Find returns the elements that match a CSS selector. It panics if selector is malformed, because goquery would
// match nothing, and an assertion that an element is absent would always pass.
func (p Page) Find(selector string) *goquery.Selection {
	root, err := p.parseDocument()
	if err != nil {
		p.t.Fatalf("parse HTML of %s: %v", p.Path, err)
	}
	return goquery.NewDocumentFromNode(root).FindMatcher(cascadia.MustCompile(selector))
}

// RequireState fails the test immediately unless the page has the given HTTP status and phase.
func (p Page) RequireState(status int, phase string) Page {
	p.t.Helper()
	if p.Status != status || p.Phase() != phase {
		p.t.Fatalf("got status %d and phase %q, expected %d and %q\n%s", p.Status, p.Phase(), status, phase, p.HTML)
	}
	return p
}

// Phase returns the data-phase attribute of <main>, or "" for an error page.
func (p Page) Phase() string { return strings.Join(p.ListAttributeValues("data-phase"), " ") }

// Verdict returns the data-verdict attribute of a duel, or "" if the page has none.
func (p Page) Verdict() string { return strings.Join(p.ListAttributeValues("data-verdict"), " ") }

// Language returns the lang attribute of <html>.
func (p Page) Language() string { return p.Find("html").AttrOr("lang", "") }

// Field returns the value of the first form field with the given name.
func (p Page) Field(name string) string {
	return p.Find(fmt.Sprintf("[name=%q]", name)).AttrOr("value", "")
}

// Meta returns the content of an Open Graph property.
func (p Page) Meta(property string) string {
	return p.Find(fmt.Sprintf("meta[property=%q]", property)).AttrOr("content", "")
}

// Text returns the text content of the element with the given id, or "" if there is none.
func (p Page) Text(id string) string { return p.Find("#" + id).First().Text() }

// Heading returns the text content of the first <h1>.
func (p Page) Heading() string { return p.Find("h1").First().Text() }

// ListControlLabels returns the comma-separated labels of the buttons and links in the card. Primary actions have the prefix "*".
func (p Page) ListControlLabels() string {
	labels := p.Find(".card button, .card a").Map(func(_ int, control *goquery.Selection) string {
		if class := control.AttrOr("class", ""); class == "button" || class == "" && control.Is("button") {
			return "*" + control.Text()
		}
		return control.Text()
	})
	return strings.Join(labels, ", ")
}

// ListAttributeValues returns the non-empty values of the named attribute, in document order.
func (p Page) ListAttributeValues(name string) (values []string) {
	for _, element := range p.Find("[" + name + "]").EachIter() {
		if value := element.AttrOr(name, ""); value != "" {
			values = append(values, value)
		}
	}
	return values
}

// GetHiddenFields returns the hidden fields of the first form whose action ends in path, such as "game". It skips forms whose
// size field has a value.
func (p Page) GetHiddenFields(path string) url.Values {
	p.t.Helper()
	for _, form := range p.Find("form").EachIter() {
		action, _, _ := strings.Cut(form.AttrOr("action", ""), "?")
		if !strings.HasSuffix(action, "/"+path) || form.Find("[name=size]").AttrOr("value", "") != "" {
			continue
		}
		fields := url.Values{}
		for _, input := range form.Find("[type=hidden]").EachIter() {
			fields.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
		}
		return fields
	}
	p.t.Fatalf("no form with the action /%s in %s", path, p.HTML)
	return nil
}

// ShareLink returns the URL on the last line of the share text.
func (p Page) ShareLink() string {
	text := p.Text("share")
	return text[strings.LastIndex(text, "\n")+1:]
}
