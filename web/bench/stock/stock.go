// Stock is a minimal bridge game on Echo, templ and gorilla/sessions, each configured as in its own documentation: a
// gob-encoded, encrypted cookie, a log line for each request, and a full page in each response. It is a benchmark
// baseline, not an example to follow.
package main

import (
	"encoding/gob"
	"log"
	"net/http"
	"os"
	"strconv"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"bridge/web/bench/reference"
)

var store = sessions.NewCookieStore(securecookie.GenerateRandomKey(32), securecookie.GenerateRandomKey(32))

func main() {
	gob.Register(game{})
	log.SetOutput(os.Stdout) // The benchmarks discard standard output, so the measurement includes no disk or pipe I/O.

	e := echo.New()
	e.Use(middleware.RequestLogger(), middleware.Recover(), middleware.Secure())
	e.GET("/", func(c echo.Context) error { return renderPage(c, game{}) })
	e.POST("/game", newFormHandler(func(g *game, c echo.Context) bool {
		length, err := strconv.Atoi(c.FormValue("size"))
		return err == nil && g.start(length)
	}))
	e.POST("/move", newFormHandler(func(g *game, c echo.Context) bool { return g.move(c.FormValue("move")) }))
	e.POST("/command", newFormHandler(func(g *game, c echo.Context) bool { return c.FormValue("command") == "R" && g.retry() }))
	reference.Serve(e)
}

// newFormHandler returns a handler that loads the game from the session, calls apply, saves the game and renders it. It
// responds with 422 if apply returns false.
func newFormHandler(apply func(*game, echo.Context) (accepted bool)) echo.HandlerFunc {
	return func(c echo.Context) error {
		session, err := store.Get(c.Request(), "session")
		if err != nil {
			return err
		}
		currentGame, _ := session.Values["game"].(game)
		if !apply(&currentGame, c) {
			return echo.ErrUnprocessableEntity
		}
		session.Values["game"] = currentGame
		if err := session.Save(c.Request(), c.Response()); err != nil {
			return err
		}
		return renderPage(c, currentGame)
	}
}

func renderPage(c echo.Context, g game) error {
	c.Response().Header().Set(echo.HeaderContentType, echo.MIMETextHTMLCharsetUTF8)
	c.Response().WriteHeader(http.StatusOK)
	return page(g).Render(c.Request().Context(), c.Response())
}
