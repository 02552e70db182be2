package page

import (
	"io"

	"golang.org/x/net/html"
)

// A part is something that an element holds: text, an attribute, another element or a group of those.
type part interface{ addTo(parent *html.Node) }

type (
	text      string
	attribute html.Attribute
	group     []part
	element   struct {
		tag   string
		parts group
	}
)

func el(tag string, parts ...part) part { return element{tag, parts} }

func attr(name, value string) part { return attribute{Key: name, Val: value} }

func class(names string) part { return attr("class", names) }

func each[T any](values []T, show func(T) part) (parts group) {
	for _, value := range values {
		parts = append(parts, show(value))
	}
	return parts
}

func onlyIf(wanted bool, p part) part {
	if !wanted {
		return nil
	}
	return p
}

func (t text) addTo(parent *html.Node) {
	parent.AppendChild(&html.Node{Type: html.TextNode, Data: string(t)})
}

func (a attribute) addTo(parent *html.Node) { parent.Attr = append(parent.Attr, html.Attribute(a)) }

func (e element) addTo(parent *html.Node) {
	node := &html.Node{Type: html.ElementNode, Data: e.tag}
	e.parts.addTo(node)
	parent.AppendChild(node)
}

func (g group) addTo(parent *html.Node) {
	for _, p := range g {
		if p != nil {
			p.addTo(parent)
		}
	}
}

func writeDocument(file io.Writer, root part) error {
	document := &html.Node{Type: html.DocumentNode}
	document.AppendChild(&html.Node{Type: html.DoctypeNode, Data: "html"})
	root.addTo(document)
	return html.Render(file, document)
}
