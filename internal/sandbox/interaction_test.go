package sandbox_test

import (
	"strings"
	"testing"
	"time"

	"github.com/clubcade/clubcade/internal/sandbox"
)

const hello = `{"content":"hello"}`

func TestFirstAnswerComesOnceAndInTime(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		prompt, late := r.play(), r.play()
		time.Sleep(3*time.Second - time.Millisecond)
		r.answer(prompt, 7, hello).is(400, 50035)
		r.answer(prompt, 4, hello).is(204, 0)
		equal(r.t, must(prompt.Wait(r.t.Context())).Message.Content, "hello")
		r.answer(prompt, 4, hello).is(400, 40060)
		equal(r.t, failure(late.Wait(r.t.Context())), sandbox.ErrNoAnswer)
		r.answer(late, 4, hello).is(404, 10062)
		equal(r.t, r.Redeliver(prompt), nil)
		r.answer(prompt, 4, hello).is(400, 40060)
		r.blamed(sandbox.InvalidBody, sandbox.DoubleAnswer, sandbox.LateAnswer)
	})
}

func TestTokenWorksFromTheAnswerForFifteenMinutes(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		in := r.play()
		original := r.webhook(in) + "/messages/%40original"
		r.call("PATCH", original, hello).is(404, 10015)
		result := r.call("POST", "/interactions/"+in.ID+"/"+in.Token+"/callback?with_response=true", `{"type":4,"data":`+board+`}`)
		time.Sleep(15*time.Minute - time.Millisecond)
		equal(r.t, r.call("GET", original, "").is(200, 0).at("id"), result.at("resource.message.id"))
		time.Sleep(time.Millisecond)
		r.call("PATCH", original, hello).is(401, 50027)
		r.blamed(sandbox.DeadToken, sandbox.DeadToken)
		equal(r.t, strings.Contains(r.Violations()[1].String(), in.Token), false)
	})
}

func TestFollowUpFillsADeferredReplyUnlessItWasDeleted(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		const private = `{"content":"secret","flags":64}`
		filled, replaced, b := r.play(), r.play(), r.AddMember("B")
		r.answer(filled, 5, `{}`).is(204, 0)
		r.call("POST", r.webhook(filled), private).is(200, 0)
		r.answer(replaced, 5, `{}`).is(204, 0)
		r.call("DELETE", r.webhook(replaced)+"/messages/@original", "").is(204, 0)
		id := r.call("POST", r.webhook(replaced), private).text("id")

		equal(r.t, []string{filled.Messages()[0].PrivateTo, replaced.Messages()[0].PrivateTo}, []string{"", r.a.ID})
		equal(r.t, []int{len(r.Messages(r.channel, r.a)), len(r.Messages(r.channel, b))}, []int{2, 1})
		r.edit(id, hello).is(404, 10008)
		r.call("PATCH", r.webhook(filled)+"/messages/"+id, hello).is(404, 10008)
		r.call("PATCH", r.webhook(replaced)+"/messages/"+id, hello).is(200, 0)
	})
}

func TestUserInstalledAppGetsFiveFollowUps(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		r.channel = r.AddChannel(sandbox.ChannelOptions{Kind: sandbox.DM, UserInstalled: true})
		in, event := r.play(), r.read()
		equal(r.t, []string{event.at("d.member"), event.text("d.user.id"), event.at("d.context")}, []string{"", r.a.ID, "2"})
		equal(r.t, event.at("d.authorizing_integration_owners"), `{"1":"`+r.a.ID+`"}`)
		r.answer(in, 4, hello).is(204, 0)
		for range 5 {
			r.call("POST", r.webhook(in), hello).is(200, 0)
		}
		r.call("POST", r.webhook(in), hello).is(400, 40094)
		r.blamed(sandbox.OverQuota)
		equal(r.t, failure(r.MessageCommand(r.a, must(r.Say(r.a, r.channel, "x")).ID, "Count")), sandbox.ErrRefused)
	})
}

func TestComponents(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		id := r.post(board).text("id")
		equal(r.t, failure(r.Press(r.a, id, "off")), sandbox.ErrRefused)
		equal(r.t, failure(r.Select(r.a, id, "menu", "y")), sandbox.ErrRefused)

		r.answer(must(r.ForcePress(r.a, id, "off")), 7, `{"content":"moved"}`).is(204, 0)
		equal(r.t, r.read().at("d.message.edited_timestamp"), "null")
		in, event := must(r.Select(r.a, id, "menu", "x")), r.read()
		equal(r.t, event.at("d.data"), `{"custom_id":"menu","component_type":3,"values":["x"]}`)
		equal(r.t, event.text("d.message.edited_timestamp"), "2000-01-01T00:00:00.000000+00:00")

		r.answer(in, 6, `null`).is(204, 0)
		equal(r.t, r.call("PATCH", r.webhook(in)+"/messages/@original", `{"components":[]}`).text("id"), id)
		equal(r.t, failure(r.Press(r.a, id, "go")), sandbox.ErrRefused)
	})
}

func TestCommandPayloads(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		first := must(r.Command(r.a, r.channel, "vector calc", sandbox.Int("x", 2)))
		equal(r.t, r.read().at("d.data.options"), `[{"name":"calc","type":1,"options":[{"name":"x","type":10,"value":2}]}]`)

		second := must(r.Command(r.a, r.channel, "play", sandbox.User("rival", r.BotUser())))
		equal(r.t, r.read().at("d.data.resolved.users."+r.BotUser().ID+".bot"), "true")
		equal(r.t, first.ID < second.ID, true)

		must(r.MessageCommand(r.a, must(r.Say(r.a, r.channel, "two words")).ID, "Count"))
		event := r.read()
		equal(r.t, event.text("d.data.resolved.messages."+event.text("d.data.target_id")+".content"), "two words")

		typing := must(r.Autocomplete(r.a, r.channel, "play", sandbox.Focused("size", "4")))
		equal(r.t, r.read().at("d.data.options.0"), `{"name":"size","type":4,"value":"4","focused":true}`)
		r.answer(typing, 8, `{"choices":`+list(26, `{"name":"n","value":#}`)+`}`).is(400, 50035)
		r.answer(typing, 8, `{"choices":`+list(25, `{"name":"n","value":#}`)+`}`).is(204, 0)
		equal(r.t, must(typing.Wait(r.t.Context())).Choices[24].Value, "24")
		r.blamed(sandbox.InvalidBody)
	})
}

func TestClientRefusesWhatWasNotRegistered(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		for _, attempt := range []struct {
			path    string
			options []sandbox.Option
		}{
			{"nothing", nil}, {"vector", nil}, {"vector calc", nil}, {"setup", nil},
			{"play", []sandbox.Option{sandbox.Int("size", 6)}},
			{"play", []sandbox.Option{sandbox.String("size", "4")}},
			{"play", []sandbox.Option{sandbox.String("mode", "hard")}},
			{"play", []sandbox.Option{sandbox.Bool("other", true)}},
		} {
			equal(r.t, failure(r.Command(r.a, r.channel, attempt.path, attempt.options...)), sandbox.ErrRefused)
			equal(r.t, failure(r.Command(r.a, r.channel, attempt.path, append(attempt.options, sandbox.Unchecked())...)), nil)
		}
		equal(r.t, failure(r.Command(r.AddMember("B", sandbox.ManagesServer), r.channel, "setup")), nil)
	})
}

func TestRegistration(t *testing.T) {
	scenario(t, unlimited, func(r *rig) {
		r.Expect(sandbox.InvalidBody, sandbox.OverQuota)
		put := func(body string) response { return r.call("PUT", r.commandsPath(), body) }
		put(`[{"name":"Play","description":"d"}]`).is(400, 50035)
		put(list(2, `{"name":"a","description":"d"}`)).is(400, 50035)
		put(`[{"name":"a","description":"d","options":[{"type":3,"name":"a","description":"d"},
			{"type":3,"name":"b","description":"d","required":true}]}]`).is(400, 50035)
		equal(r.t, r.call("GET", r.commandsPath(), "").at("2.default_member_permissions"), `"32"`)

		for range 3 { // only the first of these creates anything
			put(list(100, `{"name":"a#","description":"d"}`)).is(200, 0)
		}
		put(list(97, `{"name":"b#","description":"d"}`)).is(429, 30034)
		put(list(96, `{"name":"b#","description":"d"}`)).is(200, 0)
		r.call("PUT", "/applications/"+r.BotUser().ID+"/guilds/"+r.GuildID()+"/commands", commands).is(200, 0)
		equal(r.t, []int{len(r.Commands("")), len(r.Commands(r.GuildID()))}, []int{96, 4})
	})
}
