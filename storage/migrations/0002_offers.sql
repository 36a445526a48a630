-- Format 1's buttons carry only numbers. Keep which ones they can mean, so that they never meet other data.
CREATE TABLE inheritance (
    tournament INTEGER NOT NULL,
    players INTEGER NOT NULL,
    people INTEGER NOT NULL
);
INSERT INTO inheritance SELECT
    coalesce((SELECT max(id) FROM tournaments), 0),
    (SELECT count(*) FROM entries WHERE tournament_id = (SELECT max(id) FROM tournaments)),
    coalesce((SELECT json_extract(facts, '$.people_seen') FROM deployment), 0);

-- Its confirmations kept no preview, so they cannot become offers. Their buttons ask afresh.
UPDATE people SET facts = json_remove(facts, '$.confirmation');

UPDATE people SET facts = json_set(facts, '$.dialogue.is_confirmation', json('true'))
WHERE json_extract(facts, '$.dialogue.step') != 'application' AND (
    json_extract(facts, '$.dialogue.options."/yes"') IS NOT NULL
    OR json_extract(facts, '$.dialogue.answers.reason') IS NOT NULL
    OR json_extract(facts, '$.dialogue.step') = 'import'
);

-- Its questions kept no time. Whoever wrote on the last day counts as asked with the last update.
UPDATE people SET facts = json_set(facts, '$.dialogue.asked_at', (SELECT max(received_at) FROM inbox))
WHERE json_extract(facts, '$.dialogue') IS NOT NULL
    AND json_extract(facts, '$.last_seen') = (SELECT date(max(received_at)) FROM inbox);

-- It had one form for applying and for claiming an imported entry. After the deadline, only a claim can go on.
UPDATE people SET facts = json_set(facts, '$.dialogue.step', 'claim')
WHERE json_extract(facts, '$.dialogue.step') = 'application' AND EXISTS (
    SELECT 1 FROM tournaments JOIN entries ON tournament_id = id
    WHERE id = (SELECT max(id) FROM tournaments) AND instr(progress, '"close_applications"')
        AND entries.telegram_id IS NULL AND student_id IS NOT NULL
);
