package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"bridge/views"
	"bridge/views/i18n"
	"bridge/web/session"
)

// languageCookie is separate from the session cookie, so that a language switch needs no turn and cannot undo a move.
const languageCookie = session.Name + "_lang"

// negotiateLanguage returns the first supported language from: the lang query parameter, languageCookie, the page that
// sent form, and Accept-Language.
func (a *app) negotiateLanguage(c echo.Context, form url.Values) *i18n.Messages {
	var saved string
	if cookie, err := c.Cookie(languageCookie); err == nil {
		saved = cookie.Value
	}
	if language := cmp.Or(i18n.FindLanguage(c.QueryParam("lang")), i18n.FindLanguage(saved), findFormLanguage(form)); language != nil {
		return language
	}
	return a.languages.match(c.Request().Header.Get("Accept-Language"))
}

// buildLanguageQuery returns the request's "?lang=…", or "" if it names no supported language.
func buildLanguageQuery(c echo.Context) string {
	if language := i18n.FindLanguage(c.QueryParam("lang")); language != nil {
		return "?lang=" + language.Locale
	}
	return ""
}

// findFormLanguage returns the language of the page that sent form, or nil.
func findFormLanguage(form url.Values) *i18n.Messages {
	return i18n.FindLanguage(form.Get("page-lang"))
}

// handleLanguage sets languageCookie, which no other handler does, and redirects to the page in the field "back".
func (a *app) handleLanguage(r *playerRequest) error {
	target := a.prependBasePath(views.HomePath)
	if returnPath, hasPrefix := strings.CutPrefix(r.form.Get("back"), a.getURLPrefix()); hasPrefix {
		target = a.prependBasePath(a.resolvePagePath(r.echoContext.Echo(), returnPath))
	}
	if language := i18n.FindLanguage(r.form.Get("lang")); language != nil {
		r.setCookie(languageCookie, language.Locale)
		if !r.hasCookies() { // If cookies are blocked, only the URL can hold the choice.
			target += "?lang=" + language.Locale
		}
	}
	return r.echoContext.Redirect(http.StatusSeeOther, target)
}
