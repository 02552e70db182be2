package sandboxtest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/clubcade/clubcade/internal/sandbox"
)

// spy collects failures instead of failing.
type spy struct {
	testing.TB
	failures []string
}

func (s *spy) Errorf(format string, args ...any) {
	s.failures = append(s.failures, fmt.Sprintf(format, args...))
}

func putCommand(t *testing.T, d *Discord, command string) int {
	t.Helper()
	request, err := http.NewRequest("PUT", d.APIURL+"/applications/"+d.BotUser().ID+"/commands", strings.NewReader("["+command+"]"))
	if err != nil {
		t.Fatal(err)
	}
	request.Header = http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bot " + d.Token()}}
	answer, err := d.Client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer answer.Body.Close()
	return answer.StatusCode
}

func TestOnlyUndeclaredViolationsFailTheTest(t *testing.T) {
	for declared, want := range map[sandbox.ViolationKind]int{sandbox.InvalidBody: 0, sandbox.RateLimited: 1} {
		var watcher spy
		t.Run(string(declared), func(t *testing.T) {
			watcher.TB = t
			d := Start(&watcher, sandbox.Config{}, WithoutSchema)
			d.Expect(declared)
			putCommand(t, d, `{"name":"no description"}`)
		})
		if len(watcher.failures) != want {
			t.Errorf("expecting %q gave failures %q", declared, watcher.failures)
		}
	}
}

func TestSchemaCatchesWhatTheSandboxDoesNot(t *testing.T) {
	if schemaCheck(t) == nil {
		t.SkipNow()
	}
	checked := StartInMemory(t, sandbox.Config{})
	checked.Expect(sandbox.InvalidBody)
	const unknownContext = `{"name":"a","description":"d","contexts":[7]}`
	got := [...]int{
		putCommand(t, checked, `{"name":"a","description":"d","default_member_permissions":"32"}`),
		putCommand(t, checked, unknownContext),
		putCommand(t, StartInMemory(t, sandbox.Config{}, WithoutSchema), unknownContext),
	}
	if want := [...]int{200, 400, 200}; got != want {
		t.Errorf("got statuses %v, want %v", got, want)
	}
}

func TestDialReachesOnlyItsOwnStandIn(t *testing.T) {
	mine, other := Start(t, sandbox.Config{}, WithoutSchema), Start(t, sandbox.Config{}, WithoutSchema)
	if answer, err := mine.Client.Get(other.APIURL + "/gateway"); err == nil {
		answer.Body.Close()
		t.Error("a request for another stand-in was answered")
	}
}
