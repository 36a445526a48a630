#import "style.typ": *
#import "tree.typ": draw-band, draw-list
#show: house-style

#let margin = 28pt
#let longest-side = 2560pt // Telegram scales a larger photo down
#let widest = 1800pt
#let width-of-lists = 1570pt // five matches across

#let podium(winners, width) = {
  let across = if width > 900pt { 3 } else { 1 }
  let room = width / across - 92pt
  grid(columns: (1fr,) * across, row-gutter: 12pt, ..winners.map(winner => stack(
    dir: ltr,
    spacing: 12pt,
    medal(winner.place, 30pt),
    stack(
      text(size: 30pt, weight: "bold", fitted(winner.name, room, 40pt, alignment: left)),
      text(size: 20pt, fill: faint, fitted(winner.faculty, room, 20pt, alignment: left)),
    ),
  )))
}

#let banner(width) = block(width: 100%, fill: green, inset: (x: margin, y: 18pt), stack(
  text(size: 42pt, weight: "semibold", fill: white, fitted(data.event.name, width, 54pt, alignment: left)),
  text(size: 22pt, fill: wood, fitted(data.title + " · " + data.event.date, width, 28pt, alignment: left)),
))

#let tree-of(field) = box(stack(spacing: 34pt, ..field.tree.bands.map(draw-band)))

#let draw-field(field, width) = {
  let title = if field.title != none {
    text(size: 34pt, weight: "semibold", fill: green, fitted(field.title, width, 44pt, alignment: left))
  }
  let winners = if field.podium != () { podium(field.podium, width) }
  let heading = (title, winners).filter(part => part != none)
  let lists = field.listed.map(round => draw-list(round, width))
  let notes = text(size: 18pt, fill: faint, (..field.tree.notes, font-note).join(" "))
  stack(
    if heading != () { block(width: 100%, fill: tint, inset: (x: margin, y: 18pt), stack(spacing: 12pt, ..heading)) },
    pad(x: margin, y: 22pt, stack(spacing: 26pt, ..lists, align(center, box(align(left, tree-of(field)))), notes)),
  )
}

#context {
  let width = calc.max(..data.fields.map(field => {
    calc.max(measure(tree-of(field)).width, if field.listed == () { 480pt } else { width-of-lists })
  }))
  let fields = data.fields.map(field => draw-field(field, width))
  let picture = block(width: width + 2 * margin, stack(banner(width), ..fields))
  let size = measure(picture)
  let zoom = calc.min(longest-side / size.height, widest / size.width)
  page(width: zoom * size.width, height: zoom * size.height, margin: 0pt, fill: white, {
    place(top + left, scale(zoom * 100%, origin: top + left, box(height: size.height, picture)))
  })
}
