import re

import pytest
from telegram.error import BadRequest


@pytest.mark.parametrize(
    ("source", "text", "html"),
    [
        ("<b>a<i>b</i></b><u>c</u>", "abc", "<b>a<i>b</i></b><u>c</u>"),
        ("🏆 <strong>Ēriks</strong>!", "🏆 Ēriks!", "🏆 <b>Ēriks</b>!"),
        ("&lt;script&gt; &#256;&#x41;", "<script> ĀA", "&lt;script&gt; ĀA"),
        ("R&D&nbsp;", "R&D&nbsp;", "R&amp;D&amp;nbsp;"),
        ("\n <b>a </b>\n", "a", "<b>a</b>"),
        ("<pre> 1 Anna</pre>", " 1 Anna", "<pre> 1 Anna</pre>"),
        ('<pre><code class="language-c">x</code></pre>', "x", "<pre>x</pre>"),
        ("<a href='https://t.me/?a=\"&amp;b'>x</a>", "x", '<a href="https://t.me/?a=&quot;&amp;b">x</a>'),
        ('<a href="javascript:void(0)">x</a><b></b>', "x", "x"),
        ("<blockquote expandable>x</blockquote>", "x", "<blockquote expandable>x</blockquote>"),
        ("<tg-spoiler>x</tg-spoiler>", "x", '<span class="spoiler">x</span>'),
    ],
)
async def test_markup_becomes_plain_text_and_safe_html(bot, anna, source, text, html):
    await bot.send_message(anna.id, source, parse_mode="HTML")
    assert (anna.chat.last.text, anna.chat.last.html) == (text, html)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("ā<br>", 'unsupported start tag "br" at byte offset 2'),
        ("1 < 2", 'unsupported start tag "" at byte offset 2'),
        ("a <b", "unclosed start tag at byte offset 2"),
        ("<b>a", 'can\'t find end tag corresponding to start tag "b"'),
        ("a</b>", "unexpected end tag at byte offset 1"),
        ("<b>a</b", "unclosed end tag at byte offset 4"),
        ("<b><i>a</b></i>", 'unmatched end tag at byte offset 7, expected "</i>", found "</b>"'),
        ("<span>a</span>", 'tag "span" must have class "tg-spoiler" at byte offset 0'),
    ],
)
async def test_broken_markup_is_refused_with_its_place(bot, anna, source, reason):
    with pytest.raises(BadRequest, match=re.escape(f"Can't parse entities: {reason}")):
        await bot.send_message(anna.id, source, parse_mode="HTML")


async def test_entities_are_measured_in_utf16_units(bot, anna):
    sent = await bot.send_message(anna.id, "🏆 <b>Anna</b>", parse_mode="HTML")
    assert [(entity.type, entity.offset, entity.length) for entity in sent.entities] == [("bold", 3, 4)]


@pytest.mark.parametrize("text", ["<b>a</b>", "42", "true", '"quoted"'])
async def test_text_without_a_parse_mode_arrives_as_written(bot, anna, text):
    assert (await bot.send_message(anna.id, text)).text == text


@pytest.mark.parametrize(
    ("fits", "does_not", "reason"),
    [
        (f"<b>{'🏆' * 2048}</b>", "🏆" * 2048 + "a", "Message is too long"),
        ("a", "<b> </b>", "Message text is empty"),
        ("<b>a</b> " * 100, "<b>a</b> " * 101, "Entities_too_long"),
    ],
    ids=["length", "emptiness", "entities"],
)
async def test_sizes_count_after_the_markup_is_parsed(bot, anna, fits, does_not, reason):
    await bot.send_message(anna.id, fits, parse_mode="HTML")
    with pytest.raises(BadRequest, match=reason):
        await bot.send_message(anna.id, does_not, parse_mode="HTML")
