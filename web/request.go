package web

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"bridge/domain"
	"bridge/views"
	"bridge/web/session"
)

// probeCookie tests whether the browser accepts cookies. A form with only this cookie is from a new player. A form with
// no cookie at all is from a browser that blocks them.
const probeCookie = session.Name + "_probe"

// playerRequest is one request, with the session and the player that were loaded from its cookies.
type playerRequest struct {
	echoContext echo.Context
	form        url.Values // form is nil for a request without one.
	store       *session.Store
	session     *sessions.Session
	data        *session.Data
	player      *domain.Player
	pageContext *views.PageContext
}

// loadRequest decrypts the session cookie. If the cookie needs an unknown secret, the request gets a new player.
func (a *app) loadRequest(c echo.Context, form url.Values) (*playerRequest, error) {
	s, err := a.store.New(c.Request(), session.Name)
	if errors.Is(err, session.ErrUnknownSecret) {
		a.warnUnknownSecret()
	} else if err != nil {
		return nil, fmt.Errorf("load session %q: %w", session.Name, err)
	}
	pageContext, data := a.newPageContext(c, form), session.DataFrom(s)
	pageContext.Now, pageContext.Turn = a.now(), data.Turn
	s.Options.Secure = strings.HasPrefix(pageContext.Origin, "https:") // On plain http, browsers drop a Secure cookie.
	player := domain.RestorePlayer(data.Player, domain.DateFromTime(pageContext.Now))
	for _, record := range data.UnmergedRecords {
		player.ImportRecord(record)
	}
	return &playerRequest{echoContext: c, form: form, store: a.store, session: s, data: data, player: player, pageContext: pageContext}, nil
}

// newPageContext collects what a page needs from the request. It does not load the session, so it cannot fail.
func (a *app) newPageContext(c echo.Context, form url.Values) *views.PageContext {
	pageContext := &views.PageContext{
		Messages: a.negotiateLanguage(c, form), URLPrefix: a.getURLPrefix(), CurrentPath: views.HomePath, LanguageQuery: buildLanguageQuery(c),
	}
	pageContext.Origin, pageContext.OriginInferred = a.resolveOrigin(c.Request())
	if a.pagePaths[c.Path()] {
		pageContext.CurrentPath = c.Request().URL.EscapedPath()
	}
	return pageContext
}

// checkTurn returns an error unless the form comes from the latest page, so that no form is applied twice.
func (r *playerRequest) checkTurn() error {
	switch turn := r.form.Get("turn"); {
	case !r.hasCookies():
		return errNoCookie
	case turn == strconv.FormatUint(r.data.Turn, 10):
		return nil
	case r.session.IsNew && turn != "":
		return fmt.Errorf("%w: got turn %q", errSessionMissing, turn)
	default:
		return fmt.Errorf("%w: got %q, expected %d", errStaleTurn, turn, r.data.Turn)
	}
}

// saveSession increments the turn and writes the session cookie. Call it only for an accepted form: browsers sometimes
// omit cookies that they hold, so saving on any other request could overwrite a record with an empty one.
func (r *playerRequest) saveSession() error {
	r.data.Turn++
	r.data.Player, r.pageContext.Turn = r.player.Snapshot(), r.data.Turn
	if err := r.session.Save(r.echoContext.Request(), r.echoContext.Response()); err != nil {
		return fmt.Errorf("save session at turn %d: %w", r.data.Turn, err)
	}
	return nil
}

// hasCookies reports whether the request has any of the game's cookies.
func (r *playerRequest) hasCookies() bool {
	return !r.session.IsNew || slices.ContainsFunc(r.echoContext.Cookies(), func(cookie *http.Cookie) bool {
		return strings.HasPrefix(cookie.Name, session.Name)
	})
}

func (r *playerRequest) setProbeCookie() {
	if !r.hasCookies() {
		r.setCookie(probeCookie, "1")
	}
}

func (r *playerRequest) setCookie(name, value string) {
	r.echoContext.SetCookie(sessions.NewCookie(name, value, r.session.Options))
}

func (r *playerRequest) today() domain.Date { return domain.DateFromTime(r.pageContext.Now) }
