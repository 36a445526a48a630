#import "style.typ": *
#import "tree.typ": draw-band, draw-list
#show: house-style

#let margin = 28pt
#let longest-side = 2560pt // Telegram scales a larger photo down
#let widest = 1800pt
#let width-of-lists = 1570pt // five matches across

#let podium(width) = {
  let across = if width > 900pt { 3 } else { 1 }
  let room = width / across - 92pt
  grid(columns: (1fr,) * across, row-gutter: 12pt, ..data.podium.map(winner => stack(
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

#context {
  let tree = box(stack(spacing: 34pt, ..data.tree.bands.map(draw-band)))
  let width = calc.max(measure(tree).width, if data.listed == () { 480pt } else { width-of-lists })
  let lists = data.listed.map(round => draw-list(round, width))
  let notes = text(size: 18pt, fill: faint, (..data.tree.notes, font-note).join(" "))
  let picture = block(width: width + 2 * margin, stack(
    banner(width),
    if data.podium != () { block(width: 100%, fill: tint, inset: (x: margin, y: 18pt), podium(width)) },
    pad(x: margin, y: 22pt, stack(spacing: 26pt, ..lists, align(center, box(align(left, tree))), notes)),
  ))
  let size = measure(picture)
  let zoom = calc.min(longest-side / size.height, widest / size.width)
  page(width: zoom * size.width, height: zoom * size.height, margin: 0pt, fill: white, {
    place(top + left, scale(zoom * 100%, origin: top + left, box(height: size.height, picture)))
  })
}
