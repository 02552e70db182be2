package endpoint

import (
	"errors"
	"net/http"
	"strconv"
)

var errOver = errors.New("the interaction's HTTP request is over")

// A Call is one interaction, whose HTTP response is waiting for the first answer.
type Call struct {
	Payload []byte

	answers chan answer
	written chan error
	ended   chan struct{} // closed by End
	over    chan struct{} // closed once there is no response to write to
}

type answer struct {
	contentType string
	body        []byte
}

func newCall(payload []byte) *Call {
	return &Call{
		Payload: payload,
		answers: make(chan answer),
		written: make(chan error),
		ended:   make(chan struct{}),
		over:    make(chan struct{}),
	}
}

// Respond gives the first answer. It returns only when the response is
// written, so that nothing the caller sends next can leave ahead of it.
func (c *Call) Respond(contentType string, body []byte) error {
	select {
	case c.answers <- answer{contentType, body}:
		return <-c.written
	case <-c.over:
		return errOver
	}
}

// End must be called once, when no answer is still to come.
func (c *Call) End() { close(c.ended) }

// await frees the connection with the first answer, however long the rest takes.
func (c *Call) await(w http.ResponseWriter, r *http.Request) {
	defer close(c.over)
	select {
	case first := <-c.answers:
		c.written <- write(w, first.contentType, first.body)
	case <-c.ended:
		w.WriteHeader(http.StatusAccepted)
	case <-r.Context().Done():
	}
}

// write states the length, so that the flush completes the response.
func write(w http.ResponseWriter, contentType string, body []byte) error {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	if _, err := w.Write(body); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}
