package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"bridge/views"
)

// withForm adapts a form handler to Echo. It parses the form and loads the player.
func (a *app) withForm(handle func(*playerRequest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		form, err := a.parseForm(c)
		if err != nil {
			return err
		}
		r, err := a.loadRequest(c, form)
		if err != nil {
			return err
		}
		return handle(r)
	}
}

// updatePlayer checks the form's turn, calls apply, and saves the session. After an error, nothing is saved.
func (a *app) updatePlayer(r *playerRequest, apply func(*playerRequest) error) error {
	if err := r.checkTurn(); err != nil {
		return err
	}
	before := r.data.Player
	if err := apply(r); err != nil {
		return err
	}
	if err := r.saveSession(); err != nil {
		return err
	}
	a.activity.countDailyGame(&before, &r.data.Player)
	for _, game := range r.player.FinishedGames() {
		a.activity.countFinishedGame(game)
		a.logFinishedGame(game)
	}
	return nil
}

// respond completes an accepted form. A browser is redirected to redirectPath, and the script gets the page from build.
func (a *app) respond(r *playerRequest, redirectPath string, build pageBuilder) error {
	if !strings.Contains(r.echoContext.Request().Header.Get("Prefer"), "return=representation") {
		return r.echoContext.Redirect(http.StatusSeeOther, a.prependBasePath(redirectPath))
	}
	page, err := build(r)
	if err != nil {
		return err
	}
	return sendHTML(r.echoContext, http.StatusOK, page) // The script inserts this into a document that has the security headers.
}

// reject sends the page from build, in the form's language, with the message for cause. If cause is neither a conflict
// nor invalid input, it is returned for the error handler.
func (a *app) reject(r *playerRequest, cause error, build pageBuilder) error {
	c, pageContext := r.echoContext, r.pageContext
	r.setProbeCookie()
	pageContext.RecheckCookies = errors.Is(cause, errNoCookie)
	if pageContext.RecheckCookies && c.QueryParams().Has(views.RecheckParam) {
		// The player may have just allowed cookies. A 307 makes the browser resend the form with the new probe cookie.
		return c.Redirect(http.StatusTemporaryRedirect, a.prependBasePath(c.Path()))
	}

	pageContext.Messages, pageContext.CurrentPath = cmp.Or(findFormLanguage(r.form), pageContext.Messages), views.HomePath
	status, message := mapError(cause, pageContext.Messages)
	switch status {
	case http.StatusConflict:
		pageContext.Notice = message
	case http.StatusUnprocessableEntity:
		pageContext.Error = message
	default:
		return cause
	}
	page, err := build(r)
	if err != nil {
		return fmt.Errorf("build the page for status %d: %w", status, err)
	}
	return render(c, status, page)
}
