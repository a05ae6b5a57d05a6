package web

import (
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"bridge/web/webtest"
)

func TestLog_WritesRequestsOnlyAtDebugWithoutPlayerData(t *testing.T) {
	for level, expectedLines := range map[string]int{"info": 0, "debug": 1} {
		server := newTestServer(t, env{"BRIDGE_LOG_LEVEL": level})
		client := server.newClient().StartGame(webtest.CodeUDU)
		client.SendInputs("UDU")
		client.Get("b/userinput%0Alevel=ERROR")
		link := client.Get("record").Text("transfer")
		for _, recordURL := range []string{link, link[:len(link)-1], link + "/more"} {
			client.Get(recordURL)
			client.Post(recordURL, nil)
		}

		log := server.log.String()
		assert.Equal(t, expectedLines, strings.Count(log, "method=GET route=/b/:link status=404"), "request log lines at level "+level)
		assert.Equal(t, expectedLines, strings.Count(log, "game finished"), "game log lines at level "+level)
		assert.Equal(t, expectedLines == 0, log == "", "log is empty at level "+level)
		assert.NotContains(t, log, clientIP)
		assert.NotContains(t, log, client.CookieHeader()[len(client.CookieHeader())-20:])
		assert.NotContains(t, log, path.Base(link)[:20])
		assert.NotContains(t, log, testSecret)
		assert.NotContains(t, log, "userinput")
	}
}
