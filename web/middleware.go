package web

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"bridge/views"
)

func setCommonHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
		c.Response().Header().Set(echo.HeaderXContentTypeOptions, "nosniff")
		return next(c)
	}
}

// stripRoutePrefix removes the base path of -url from the request's path, so that routes need not include it. Some
// proxies strip it themselves. With the base path /game, a request for /game could then mean the base or the route, so
// the prefix is removed only if a route's first segment follows it.
func (a *app) stripRoutePrefix(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		requestURL := c.Request().URL
		switch rest, hasPrefix := strings.CutPrefix(requestURL.Path, a.publicURL.RoutePrefix); {
		case !hasPrefix:
		case strings.HasPrefix(rest, "/") && a.firstSegments[getFirstSegment(views.NormalizeSharedPath(rest))]:
			requestURL.Path = rest
		case rest == "" && !a.routePaths[a.publicURL.RoutePrefix]:
			home := url.URL{Path: a.publicURL.RoutePrefix + "/", RawQuery: requestURL.Query().Encode()}
			return c.Redirect(http.StatusPermanentRedirect, home.String())
		}
		return next(c)
	}
}

func getFirstSegment(path string) string {
	segment, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	return segment
}

// normalizePath applies [views.NormalizeSharedPath] to GET and HEAD requests.
func normalizePath(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		request := c.Request()
		request.URL.RawPath = "" // Echo prefers RawPath, which would hide changes to Path.
		if request.Method == http.MethodGet || request.Method == http.MethodHead {
			request.URL.Path = views.NormalizeSharedPath(request.URL.Path)
		}
		return next(c)
	}
}
