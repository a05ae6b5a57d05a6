// Package web serves the game over HTTP: routes, handlers and middleware.
package web

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"path"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"

	"bridge/static"
	"bridge/views"
	"bridge/views/i18n"
	"bridge/web/config"
	"bridge/web/server"
	"bridge/web/session"
)

// app holds the handlers' shared dependencies. It has no state of any player.
type app struct {
	publicURL     config.PublicURL
	store         *session.Store
	csrf          *http.CrossOriginProtection
	languages     languageMatcher
	pagePaths     map[string]bool // pagePaths has the path of each route that shows a page.
	routePaths    map[string]bool // routePaths has the path of every route.
	firstSegments map[string]bool // firstSegments has the first segment of every route's path.
	now           func() time.Time
	log           *slog.Logger

	urlWarningOnce       sync.Once
	secretWarningLimiter rate.Sometimes
	errorLogLimit        *rate.Sometimes
	activity             activityCounters
}

// Handler serves the game, and counts events for [Handler.StartActivityLog].
type Handler struct {
	http.Handler
	activity *activityCounters
	log      *slog.Logger
}

// New returns the game's handler. The date of now, in its time zone, selects today's bridge.
func New(publicURL config.PublicURL, store *session.Store, now func() time.Time, log *slog.Logger) (*Handler, error) {
	a := &app{
		publicURL: publicURL, store: store, now: now, log: log, errorLogLimit: server.NewErrorLogLimit(),
		csrf: http.NewCrossOriginProtection(), languages: newLanguageMatcher(i18n.Languages),
		pagePaths: map[string]bool{}, routePaths: map[string]bool{}, firstSegments: map[string]bool{}, secretWarningLimiter: rate.Sometimes{Interval: time.Hour},
	}
	if publicURL.Origin != "" {
		if err := a.csrf.AddTrustedOrigin(publicURL.Origin); err != nil {
			return nil, fmt.Errorf("-url origin %q: %w", publicURL.Origin, err)
		}
	}
	return &Handler{a.newRouter(), &a.activity, log}, nil
}

func (a *app) newRouter() *echo.Echo {
	e := echo.New()
	e.HTTPErrorHandler = a.handleError
	if a.log.Enabled(context.Background(), slog.LevelDebug) {
		e.Pre(a.newRequestLogger())
	}
	e.Pre(middleware.RecoverWithConfig(recoverConfig), setCommonHeaders)
	if a.publicURL.RoutePrefix != "" {
		e.Pre(a.stripRoutePrefix)
	}
	e.Pre(normalizePath)

	get := func(path string, handler echo.HandlerFunc) {
		e.Match([]string{http.MethodGet, http.MethodHead}, path, handler)
	}
	post := func(path string, handler echo.HandlerFunc) { e.POST(path, a.activity.countForms(handler)) }
	page := func(path string, handler echo.HandlerFunc) {
		get(path, handler)
		a.pagePaths[path] = true
	}

	page(views.HomePath, a.withPage(buildHomePage))
	page(views.StartPath, a.withPage(buildStartPage))
	page(views.DailyPath, a.withPlayer(a.handleDaily))
	get(views.BridgePath, a.withPlayer(a.handleNewBridge))
	page(views.BridgePath+"/", a.withPlayer(a.handleBridgeLink))
	page(views.BridgePath+"/:link", a.withPlayer(a.handleBridgeLink))
	page(views.RecordPath, a.withPage(buildRecordPage))
	page(views.RecordPath+"/:token", a.withPage(buildTokenPage))
	page(views.HelpPath, a.withPage(a.buildHelpPage))
	page(views.HelpPath+"/*", a.withPage(a.buildHelpPage))

	post(views.GamePath, a.withForm(a.handleStartGame))
	post(views.MovePath, a.withForm(a.handleMove))
	post(views.CommandPath, a.withForm(a.handleCommand))
	post(views.RecordPath, a.withForm(a.handleImport))
	post(views.LanguagePath, a.withForm(a.handleLanguage))
	// A rejected form leaves its path in the address bar, so a GET of that path redirects to the home page.
	for _, path := range []string{views.GamePath, views.MovePath, views.CommandPath, views.LanguagePath} {
		get(path, a.redirectHome)
	}

	get(static.PathPrefix+":file", serveStatic)
	get(server.HealthPath, handleHealth)

	for _, route := range e.Routes() {
		a.routePaths[route.Path], a.firstSegments[getFirstSegment(route.Path)] = true, true
	}
	return e
}

func handleHealth(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }

// resolvePagePath returns target, cleaned and escaped, if it matches the route of a page, and otherwise the home path.
// This prevents an open redirect.
func (a *app) resolvePagePath(e *echo.Echo, target string) string {
	page, match := url.URL{Path: path.Clean(target)}, e.NewContext(nil, nil)
	e.Router().Find(http.MethodGet, page.Path, match)
	if !a.pagePaths[match.Path()] {
		return views.HomePath
	}
	return page.EscapedPath()
}

// prependBasePath prepends the base path to path.
func (a *app) prependBasePath(path string) string { return a.getURLPrefix() + path }

func (a *app) getURLPrefix() string { return a.publicURL.BasePath[:len(a.publicURL.BasePath)-1] }

func (a *app) redirectHome(c echo.Context) error { return a.redirect(c, views.HomePath) }

// redirect responds with a 303 to path, and keeps the lang query parameter.
func (a *app) redirect(c echo.Context, path string) error {
	return c.Redirect(http.StatusSeeOther, a.prependBasePath(path)+buildLanguageQuery(c))
}
