package web

import (
	"context"
	"fmt"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// render sends a whole page, with the security headers that a browser applies to a document.
func render(c echo.Context, status int, page templ.Component) error {
	header := c.Response().Header()
	header.Set(echo.HeaderContentSecurityPolicy, contentSecurityPolicy)
	// A path may hold a record token, so Referer gets only the origin. With no-referrer, forms would send "Origin: null".
	header.Set(echo.HeaderReferrerPolicy, "strict-origin")
	return sendHTML(c, status, page)
}

// sendHTML renders page into a buffer first, so that a template error cannot send a partial response.
func sendHTML(c echo.Context, status int, page templ.Component) error {
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	// templ fails on a cancelled context, so with the request's context a disconnected client would be logged as an
	// error.
	if err := page.Render(context.Background(), html); err != nil {
		return fmt.Errorf("render template: %w", err)
	}
	return c.HTMLBlob(status, html.Bytes())
}
