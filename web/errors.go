package web

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"bridge/domain"
	"bridge/views"
	"bridge/views/i18n"
	"bridge/web/session"
)

var (
	errMalformedForm  = errors.New("form is malformed")
	errCrossOrigin    = errors.New("form is cross-origin")
	errBodyTooLarge   = errors.New("form body is too large")
	errNoCookie       = errors.New("request has no cookies")
	errSessionMissing = errors.New("session cookie is missing")
	errStaleTurn      = errors.New("turn is stale")
)

func isInputError(err error) bool {
	_, ok := errors.AsType[domain.InputError](err)
	return ok
}

// mapError returns the HTTP status for err, and its message from msgs.
func mapError(err error, msgs *i18n.Messages) (status int, message string) {
	if inputError, ok := errors.AsType[domain.InputError](err); ok {
		return http.StatusUnprocessableEntity, msgs.InputErrors[inputError]
	}
	for _, row := range []struct {
		err     error
		status  int
		message string
	}{
		{errMalformedForm, http.StatusBadRequest, msgs.MalformedForm},
		{errCrossOrigin, http.StatusForbidden, msgs.CrossOrigin},
		{echo.ErrNotFound, http.StatusNotFound, msgs.NotFound},
		{echo.ErrMethodNotAllowed, http.StatusMethodNotAllowed, msgs.MethodNotAllowed},
		{errNoCookie, http.StatusConflict, msgs.NoCookie},
		{errSessionMissing, http.StatusConflict, msgs.SessionMissing},
		{errStaleTurn, http.StatusConflict, msgs.StaleTurn},
		{errBodyTooLarge, http.StatusRequestEntityTooLarge, msgs.BodyTooLarge},
		{session.ErrInvalidToken, http.StatusUnprocessableEntity, msgs.InvalidRecordToken},
	} {
		if errors.Is(err, row.err) {
			return row.status, row.message
		}
	}
	return http.StatusInternalServerError, msgs.InternalError
}

// handleError renders the error page, for errors that reject does not handle. It sets no cookie.
func (a *app) handleError(err error, c echo.Context) {
	if c.Response().Committed {
		return // The client has disconnected. err holds its IP address, so it is not logged.
	}
	pageContext := a.newPageContext(c, nil)
	status, message := mapError(err, pageContext.Messages)
	switch status {
	case http.StatusInternalServerError:
		a.activity.serverErrorCount.Add(1)
		a.errorLogLimit.Do(func() { a.log.Error("internal error", "route", c.Path(), "error", err) })
	case http.StatusUnprocessableEntity:
		status = http.StatusNotFound // Invalid input in a form goes to reject, so this was in the URL.
	}
	pageContext.Error = message
	c.Response().Header().Del(echo.HeaderSetCookie)
	data := views.ErrorPageData{HasGame: a.hasGame(c), IsFutureDate: errors.Is(err, domain.ErrFutureDate)}
	if render(c, status, views.ErrorPage(pageContext, data)) != nil && !c.Response().Committed {
		_ = c.NoContent(status)
	}
}

// hasGame reports whether the request's session has a game in progress. It avoids loadRequest, which may be what failed.
func (a *app) hasGame(c echo.Context) bool {
	s, err := a.store.New(c.Request(), session.Name)
	return err == nil && session.DataFrom(s).Player.Progress.Phase.IsInProgress()
}

// recoverConfig converts a panic into an error that includes the stack trace.
var recoverConfig = middleware.RecoverConfig{
	DisableStackAll:     true,
	DisableErrorHandler: true,
	LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
		return fmt.Errorf("panic: %w\n%s", err, stack)
	},
}
