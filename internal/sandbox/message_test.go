package sandbox_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// list repeats an item, with its index in place of #.
func list(n int, item string) string {
	var items []string
	for i := range n {
		items = append(items, strings.ReplaceAll(item, "#", fmt.Sprint(i)))
	}
	return "[" + strings.Join(items, ",") + "]"
}

func TestEachLimitAdmitsItsMaximumAndNoMore(t *testing.T) {
	const button = `{"type":2,"style":1,"label":"x","custom_id":"#"}`
	text := func(n int) string { return `"` + strings.Repeat("é", n) + `"` }
	row := func(components string) string { return `{"components":[{"type":1,"components":` + components + `}]}` }
	for name, limit := range map[string]struct {
		most int
		body func(n int) string
	}{
		"content":     {2000, func(n int) string { return `{"content":` + text(n) + `}` }},
		"description": {4096, func(n int) string { return `{"embeds":[{"description":` + text(n) + `}]}` }},
		"all embeds": {2000, func(n int) string {
			return `{"embeds":[{"description":` + text(4000) + `},{"description":` + text(n) + `}]}`
		}},
		"rows":      {5, func(n int) string { return `{"components":` + list(n, `{"type":1,"components":[`+button+`]}`) + `}` }},
		"buttons":   {5, func(n int) string { return row(list(n, button)) }},
		"same id":   {1, func(n int) string { return row(list(n, strings.ReplaceAll(button, "#", "same"))) }},
		"label":     {80, func(n int) string { return row(`[{"type":2,"style":1,"custom_id":"x","label":` + text(n) + `}]`) }},
		"custom id": {100, func(n int) string { return row(`[{"type":2,"style":1,"label":"x","custom_id":` + text(n) + `}]`) }},
		"options": {25, func(n int) string {
			return row(`[{"type":3,"custom_id":"x","options":` + list(n, `{"label":"x","value":"#"}`) + `}]`)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, unlimited, func(r *rig) {
				r.post(limit.body(limit.most)).is(200, 0)
				r.post(limit.body(limit.most+1)).is(400, 50035)
				r.blamed(sandbox.InvalidBody)
			})
		})
	}
}

func TestBadBodies(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		r.Expect(sandbox.InvalidBody)
		r.post(`{"content":" "}`).is(400, 50006)
		r.post(`{"content":`).is(400, 50109)
		r.post(`{}`, strings.Repeat("x", 10<<20)).is(200, 0)
		r.post(`{}`, strings.Repeat("x", 10<<20+1)).is(413, 40005)
		refused := r.post(`{"embeds":[{}]}`).is(400, 50035)
		equal(r.t, refused.text("errors.embeds.0.description._errors.0.code"), "BASE_TYPE_REQUIRED")
	})
}

func TestUndrawableMessagesAreAcceptedButBlamed(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		r.post(`{"content":"`+strings.Repeat("1️⃣", 199)+`"}`).is(200, 0)
		r.post(`{"embeds":[{"image":{"url":"attachment://f.png"}}]}`, "x").is(200, 0)
		r.blamed()
		r.post(`{"content":"`+strings.Repeat("🟩⬛", 100)+`"}`).is(200, 0)
		r.post(`{"embeds":[{"image":{"url":"attachment://f.png"}}]}`).is(200, 0)
		r.blamed(sandbox.Undrawable, sandbox.Undrawable)
	})
}

func TestEditKeepsAbsentFieldsAndClearsNullOnes(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		id := r.post(board).text("id")
		before := r.message(id)
		r.edit(id, `{"content":"next"}`).is(200, 0)
		equal(r.t, len(r.message(id).Rows), 2)
		r.edit(id, `{"components":null}`).is(200, 0)
		r.edit(id, `{"content":""}`).is(400, 50006)
		after := r.message(id)
		equal(r.t, []any{after.Content, len(after.Rows), after.Edits}, []any{"next", 0, 2})
		equal(r.t, []any{before.Content, len(before.Rows)}, []any{"board", 2})
		r.blamed(sandbox.InvalidBody)
	})
}

func TestEditKeepsAttachmentsUnlessListed(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		id := r.post(`{"content":"x"}`, "one").text("id")
		files := func() (contents []string) {
			for _, a := range r.message(id).Attachments {
				contents = append(contents, string(a.Data))
			}
			return contents
		}
		second := r.edit(id, `{}`, "two").at("attachments.1.id")
		equal(r.t, files(), []string{"one", "two"})
		r.edit(id, `{"attachments":[{"id":`+second+`},{"id":0}]}`, "three").is(200, 0)
		equal(r.t, files(), []string{"two", "three"})
		r.edit(id, `{"attachments":[]}`).is(200, 0)
		equal(r.t, files(), nil)
	})
}

func TestWhoIsPinged(t *testing.T) {
	const content = `"content":"<@1> <@!2> <@&3> @everyone"`
	scenario(t, unlimited, func(r *rig) {
		for allowed, want := range map[string][]string{
			`null`:                {"1", "2", "&3", "@everyone"},
			`{"parse":[]}`:        nil,
			`{"users":["2","9"]}`: {"2"},
			`{"parse":["roles"]}`: {"&3"},
		} {
			equal(r.t, r.message(r.post(`{`+content+`,"allowed_mentions":`+allowed+`}`).text("id")).Pinged, want)
		}
		in := r.play()
		r.answer(in, 4, `{`+content+`}`).is(204, 0)
		equal(r.t, in.Messages()[0].Pinged, []string{"1", "2"})

		id := r.post(board).text("id")
		r.edit(id, `{"content":"<@1>"}`).is(200, 0)
		equal(r.t, r.message(id).Pinged, nil)
		equal(r.t, r.message(id).Mentioned, []string{"1"})
	})
}

func TestEnforcedNonceMakesAPostSafeToRepeat(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		const body = `{"content":"x","nonce":"n","enforce_nonce":true}`
		first := r.post(body).text("id")
		equal(r.t, r.post(body).text("id"), first)
		r.post(`{"content":"x","nonce":"n"}`).is(200, 0)
		equal(r.t, len(r.Messages(r.channel, r.a)), 2)
	})
}

func TestPlacesTheBotCannotWriteIn(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		r.call("POST", messagesIn(r.AddChannel(sandbox.ChannelOptions{UserInstalled: true})), board).is(403, 50001)
		r.SetAppPermissions(r.channel, sandbox.UsualPermissions&^sandbox.AttachFiles)
		r.post(board, "x").is(403, 50013)

		parent := r.channel
		r.channel = r.AddChannel(sandbox.ChannelOptions{Kind: sandbox.Thread, Parent: parent.ID})
		id := r.post(board).text("id")
		r.ArchiveThread(r.channel)
		r.edit(id, board).is(400, 50083)
		r.LockThread(r.channel)
		r.post(board).is(403, 160005)
		r.UnarchiveThread(r.channel)
		r.edit(id, board).is(200, 0)
		r.DeleteMessage(id)
		r.edit(id, board).is(404, 10008)
		r.DeleteChannel(parent)
		r.post(board).is(404, 10003)
	})
}

func TestHistoryAndSubscribersAreBounded(t *testing.T) {
	scenario(t, sandbox.Config{History: 2}, func(r *rig) {
		changes, cancel := r.Subscribe(1)
		defer cancel()
		for i := range 4 {
			r.post(fmt.Sprintf(`{"content":"%d"}`, i))
		}
		equal(r.t, r.Messages(r.channel, r.a)[0].Content, "2")
		equal(r.t, []int{len(r.Requests()), r.Counts().Requests}, []int{2, 6})
		equal(r.t, (<-changes).Message.Content, "0")
		_, open := <-changes
		equal(r.t, open, false)
	})
}
