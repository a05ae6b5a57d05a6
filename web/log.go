package web

import (
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"bridge/domain"
)

// newRequestLogger logs each request's route at debug level. It omits the path, which may hold a record token or user
// input.
func (a *app) newRequestLogger() echo.MiddlewareFunc {
	return middleware.RequestLoggerWithConfig(middleware.RequestLoggerConfig{
		LogMethod: true, LogRoutePath: true, LogLatency: true,
		HandleError: true,
		LogValuesFunc: func(c echo.Context, request middleware.RequestLoggerValues) error {
			a.log.Debug("request", "method", request.Method, "route", request.RoutePath,
				"status", c.Response().Status, "latency", request.Latency)
			return nil
		},
	})
}

func (a *app) logFinishedGame(game domain.GameView) {
	a.log.Debug("game finished", "outcome", game.Phase.String(), "length", int(game.Length),
		"attempts", uint64(game.Attempts), "slips", uint64(game.Falls.Slips), "practice", game.Kind.IsPractice())
}

// warnMissingURL logs message, which tells the operator to set -url, once for each process.
func (a *app) warnMissingURL(message string) {
	a.urlWarningOnce.Do(func() { a.log.Warn(message) })
}

// warnUnknownSecret logs at most once an hour. If it logged only once, an unrelated cookie could hide a later secret
// mismatch.
func (a *app) warnUnknownSecret() {
	a.secretWarningLimiter.Do(func() {
		a.log.Warn("cannot decrypt a player's cookie, which was encrypted with an unknown secret: list both secrets, "+
			"as in BRIDGE_SECRET=right,wrong, to restore their record",
			"fingerprint", a.store.Fingerprint())
	})
}
