<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Plotloom</name>
    <message numerus="yes">
        <source>The check found %n error(s).</source>
        <translation>
            <numerusform>The check found %n error.</numerusform>
            <numerusform>The check found %n errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n unread story(s) could be found.</source>
        <translation>
            <numerusform>Only %n unread story could be found.</numerusform>
            <numerusform>Only %n unread stories could be found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be read, so none was used.</source>
        <translation>
            <numerusform>%n row cannot be read, so none was used.</numerusform>
            <numerusform>%n rows cannot be read, so none was used.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) that cannot be read.</source>
        <translation>
            <numerusform>Left out %n row that cannot be read.</numerusform>
            <numerusform>Left out %n rows that cannot be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) with no value, starting here.</source>
        <translation>
            <numerusform>Left out %n row with no value, starting here.</numerusform>
            <numerusform>Left out %n rows with no value, starting here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Kept %n rating(s) by %1.</source>
        <translation>
            <numerusform>Kept %n rating by %1.</numerusform>
            <numerusform>Kept %n ratings by %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s)</source>
        <translation>
            <numerusform>%Ln rating</numerusform>
            <numerusform>%Ln ratings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln turn</numerusform>
            <numerusform>%Ln turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n simulated player(s)</source>
        <translation>
            <numerusform>%1 from %n simulated player</numerusform>
            <numerusform>%1 from %n simulated players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n player(s)</source>
        <translation>
            <numerusform>%1 from %n player</numerusform>
            <numerusform>%1 from %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n of them simulated</source>
        <translation>
            <numerusform>%1, %n of them simulated</numerusform>
            <numerusform>%1, %n of them simulated</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passage(s)</source>
        <translation>
            <numerusform>%n passage</numerusform>
            <numerusform>%n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n link</numerusform>
            <numerusform>%n links</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to check</source>
        <translation>
            <numerusform>%n thing to check</numerusform>
            <numerusform>%n things to check</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The project already has %n of these rows from “%1”, so they were left out.</source>
        <translation>
            <numerusform>The project already has %n of these rows from “%1”, so it was left out.</numerusform>
            <numerusform>The project already has %n of these rows from “%1”, so they were left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln row(s).</source>
        <translation>
            <numerusform>Imported %Ln row.</numerusform>
            <numerusform>Imported %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shortest story: %n passage(s)</source>
        <translation>
            <numerusform>Shortest story: %n passage</numerusform>
            <numerusform>Shortest story: %n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest story: %n passage(s)</source>
        <translation>
            <numerusform>Longest story: %n passage</numerusform>
            <numerusform>Longest story: %n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stories no longer go by %1, which affects %Ln rating(s).</source>
        <translation>
            <numerusform>Stories no longer go by %1, which affects %Ln rating.</numerusform>
            <numerusform>Stories no longer go by %1, which affects %Ln ratings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s)</source>
        <translation>
            <numerusform>%Ln passage</numerusform>
            <numerusform>%Ln passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shortest story: %n passage(s)</source>
        <translation>
            <numerusform>The shortest story: %n passage</numerusform>
            <numerusform>The shortest story: %n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The longest story: %n passage(s)</source>
        <translation>
            <numerusform>The longest story: %n passage</numerusform>
            <numerusform>The longest story: %n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln passage(s)</source>
        <translation>
            <numerusform>Move %Ln passage</numerusform>
            <numerusform>Move %Ln passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln passage(s)</source>
        <translation>
            <numerusform>Delete %Ln passage</numerusform>
            <numerusform>Delete %Ln passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln passage(s). Undo restores all.</source>
        <translation>
            <numerusform>Deleted %Ln passage. Undo restores all.</numerusform>
            <numerusform>Deleted %Ln passages. Undo restores all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln match</numerusform>
            <numerusform>%Ln matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln match(es).</source>
        <translation>
            <numerusform>Replaced %Ln match.</numerusform>
            <numerusform>Replaced %Ln matches.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Labelled %Ln passage(s).</source>
        <translation>
            <numerusform>Labelled %Ln passage.</numerusform>
            <numerusform>Labelled %Ln passages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s) given here would be lost.</source>
        <translation>
            <numerusform>%n rating given here would be lost.</numerusform>
            <numerusform>%n ratings given here would be lost.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Under which reader&apos;s name should %n rating(s) be stored?</source>
        <translation>
            <numerusform>Under which reader&apos;s name should %n rating be stored?</numerusform>
            <numerusform>Under which reader&apos;s name should %n ratings be stored?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln passage(s)</source>
        <translation>
            <numerusform>Cut %Ln passage</numerusform>
            <numerusform>Cut %Ln passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in “%1”</source>
        <translation>
            <numerusform>%n problem in “%1”</numerusform>
            <numerusform>%n problems in “%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has lost %n passage(s) that others link to: %2.</source>
        <translation>
            <numerusform>“%1” has lost %n passage that others link to: %2.</numerusform>
            <numerusform>“%1” has lost %n passages that others link to: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of ratings or plays lost rows, and none of their rows is excluded any more.</source>
        <translation>
            <numerusform>%n set of ratings or plays lost rows, and none of their rows is excluded any more.</numerusform>
            <numerusform>%n sets of ratings or plays lost rows, and none of their rows is excluded any more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln player</numerusform>
            <numerusform>%Ln players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln simulated player(s)</source>
        <translation>
            <numerusform>%Ln simulated player</numerusform>
            <numerusform>%Ln simulated players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) (%L1 of them simulated)</source>
        <translation>
            <numerusform>%Ln player (%L1 of them simulated)</numerusform>
            <numerusform>%Ln players (%L1 of them simulated)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to train on, and %Ln simulated reader(s) to test on</source>
        <translation>
            <numerusform>%1 to train on, and %Ln simulated reader to test on</numerusform>
            <numerusform>%1 to train on, and %Ln simulated readers to test on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cell(s) failed</source>
        <translation>
            <numerusform>%1, %n cell failed</numerusform>
            <numerusform>%1, %n cells failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n random split(s), each holding out %1% of the data.</source>
        <translation>
            <numerusform>%n random split, each holding out %1% of the data.</numerusform>
            <numerusform>%n random splits, each holding out %1% of the data.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n random split(s), each holding out %1% of the players.</source>
        <translation>
            <numerusform>%n random split, each holding out %1% of the players.</numerusform>
            <numerusform>%n random splits, each holding out %1% of the players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n split(s) forward in time, each holding out the next %1% of every player&apos;s rows.</source>
        <translation>
            <numerusform>%n split forward in time, each holding out the next %1% of every player&apos;s rows.</numerusform>
            <numerusform>%n splits forward in time, each holding out the next %1% of every player&apos;s rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The split leaves only %n player(s) to train on.</source>
        <translation>
            <numerusform>The split leaves only %n player to train on.</numerusform>
            <numerusform>The split leaves only %n players to train on.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n other method(s)</source>
        <translation>
            <numerusform>%1, and %n other method</numerusform>
            <numerusform>%1, and %n other methods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) (%1%)</source>
        <translation>
            <numerusform>%Ln player (%1%)</numerusform>
            <numerusform>%Ln players (%1%)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln task</numerusform>
            <numerusform>%Ln tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prefix(es)</source>
        <translation>
            <numerusform>%Ln prefix</numerusform>
            <numerusform>%Ln prefixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln item</numerusform>
            <numerusform>%Ln items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Learning curve of %Ln player(s)</source>
        <translation>
            <numerusform>Learning curve of %Ln player</numerusform>
            <numerusform>Learning curve of %Ln players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stability over %n other seed(s), each on half of the players</source>
        <translation>
            <numerusform>Stability over %n other seed, each on half of the players</numerusform>
            <numerusform>Stability over %n other seeds, each on half of the players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stability over %n other seed(s)</source>
        <translation>
            <numerusform>Stability over %n other seed</numerusform>
            <numerusform>Stability over %n other seeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %Ln row(s) excluded</source>
        <translation>
            <numerusform>%1; %Ln row excluded</numerusform>
            <numerusform>%1; %Ln rows excluded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Players are sorted into %n type(s).</source>
        <translation>
            <numerusform>Players are sorted into %n type.</numerusform>
            <numerusform>Players are sorted into %n types.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln row(s) from training and prediction.</source>
        <translation>
            <numerusform>Excluded %Ln row from training and prediction.</numerusform>
            <numerusform>Excluded %Ln rows from training and prediction.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Included %Ln row(s) again.</source>
        <translation>
            <numerusform>Included %Ln row again.</numerusform>
            <numerusform>Included %Ln rows again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)</source>
        <translation>
            <numerusform>Delete %Ln player</numerusform>
            <numerusform>Delete %Ln players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln player(s) with %1, %2 and %3.</source>
        <translation>
            <numerusform>Deleted %Ln player with %1, %2 and %3.</numerusform>
            <numerusform>Deleted %Ln players with %1, %2 and %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recorded reading(s)</source>
        <translation>
            <numerusform>%Ln recorded reading</numerusform>
            <numerusform>%Ln recorded readings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) selected: %1</source>
        <translation>
            <numerusform>%Ln player selected: %1</numerusform>
            <numerusform>%Ln players selected: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mission has only %n challenge(s).</source>
        <translation>
            <numerusform>The mission has only %n challenge.</numerusform>
            <numerusform>The mission has only %n challenges.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This is too low to fill a challenge of %1 from %n task(s).</source>
        <translation>
            <numerusform>This is too low to fill a challenge of %1 from %n task.</numerusform>
            <numerusform>This is too low to fill a challenge of %1 from %n tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is about %n thing(s) on line %2, and must be everywhere.</source>
        <translation>
            <numerusform>“%1” is about %n thing on line %2, and must be everywhere.</numerusform>
            <numerusform>“%1” is about %n things on line %2, and must be everywhere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mission has %n challenge(s), and should have %1.</source>
        <translation>
            <numerusform>The mission has %n challenge, and should have %1.</numerusform>
            <numerusform>The mission has %n challenges, and should have %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” may happen only %n time(s).</source>
        <translation>
            <numerusform>“%1” may happen only %n time.</numerusform>
            <numerusform>“%1” may happen only %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n event(s) in a row may lead to no challenge.</source>
        <translation>
            <numerusform>At most %n event in a row may lead to no challenge.</numerusform>
            <numerusform>At most %n events in a row may lead to no challenge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” should have %n task(s).</source>
        <translation>
            <numerusform>“%1” should have %n task.</numerusform>
            <numerusform>“%1” should have %n tasks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” may hold “%2” only %n time(s).</source>
        <translation>
            <numerusform>“%1” may hold “%2” only %n time.</numerusform>
            <numerusform>“%1” may hold “%2” only %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mission has only %n event(s) that could have been played.</source>
        <translation>
            <numerusform>The mission has only %n event that could have been played.</numerusform>
            <numerusform>The mission has only %n events that could have been played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The events cannot motivate %n challenge(s) in one story.</source>
        <translation>
            <numerusform>The events cannot motivate %n challenge in one story.</numerusform>
            <numerusform>The events cannot motivate %n challenges in one story.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A mission of %n challenge(s) is possible.</source>
        <translation>
            <numerusform>A mission of %n challenge is possible.</numerusform>
            <numerusform>A mission of %n challenges is possible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No story of %n challenge(s) was found that meets %1.</source>
        <translation>
            <numerusform>No story of %n challenge was found that meets %1.</numerusform>
            <numerusform>No story of %n challenges was found that meets %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No story reaches the goal once “%1” has been played after %n challenge(s).</source>
        <translation>
            <numerusform>No story reaches the goal once “%1” has been played after %n challenge.</numerusform>
            <numerusform>No story reaches the goal once “%1” has been played after %n challenges.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No story has the locked event “%1” after %n challenge(s) and still reaches the goal.</source>
        <translation>
            <numerusform>No story has the locked event “%1” after %n challenge and still reaches the goal.</numerusform>
            <numerusform>No story has the locked event “%1” after %n challenges and still reaches the goal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Started a domain with the log&apos;s %Ln task(s), scored from %1 to %2.</source>
        <translation>
            <numerusform>Started a domain with the log&apos;s %Ln task, scored from %1 to %2.</numerusform>
            <numerusform>Started a domain with the log&apos;s %Ln tasks, scored from %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added the turns of %Ln simulated player(s).</source>
        <translation>
            <numerusform>Added the turns of %Ln simulated player.</numerusform>
            <numerusform>Added the turns of %Ln simulated players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln player(s), half scored within %1 of the curve and nine in ten within %2, luck included. Their mean is furthest off at %3: %4 for a target of %5.</source>
        <translation>
            <numerusform>Of %Ln player, half scored within %1 of the curve and nine in ten within %2, luck included. Their mean is furthest off at %3: %4 for a target of %5.</numerusform>
            <numerusform>Of %Ln players, half scored within %1 of the curve and nine in ten within %2, luck included. Their mean is furthest off at %3: %4 for a target of %5.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>See how up to %n other player(s) would do on this same mission.</source>
        <translation>
            <numerusform>See how up to %n other player would do on this same mission.</numerusform>
            <numerusform>See how up to %n other players would do on this same mission.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It is for %1, the most typical of %Ln player(s). Some of the others are drawn too.</source>
        <translation>
            <numerusform>It is for %1, the most typical of %Ln player. Some of the others are drawn too.</numerusform>
            <numerusform>It is for %1, the most typical of %Ln players. Some of the others are drawn too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s). Your draft is kept, and missions use the last version without any.</source>
        <translation>
            <numerusform>%n error. Your draft is kept, and missions use the last version without any.</numerusform>
            <numerusform>%n errors. Your draft is kept, and missions use the last version without any.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>(Leaves %n problem(s) in the story.)</source>
        <translation>
            <numerusform>(Leaves %n problem in the story.)</numerusform>
            <numerusform>(Leaves %n problems in the story.)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wanted: %1, found %n time(s)</source>
        <translation>
            <numerusform>Wanted: %1, found %n time</numerusform>
            <numerusform>Wanted: %1, found %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unwanted: %1, found %n time(s)</source>
        <translation>
            <numerusform>Unwanted: %1, found %n time</numerusform>
            <numerusform>Unwanted: %1, found %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>Copied %Ln row.</numerusform>
            <numerusform>Copied %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n row(s) with “#” in front as data, starting here.</source>
        <translation>
            <numerusform>Read %n row with “#” in front as data, starting here.</numerusform>
            <numerusform>Read %n rows with “#” in front as data, starting here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) with a name such as “Total”, starting here.</source>
        <translation>
            <numerusform>Left out %n row with a name such as “Total”, starting here.</numerusform>
            <numerusform>Left out %n rows with a name such as “Total”, starting here.</numerusform>
        </translation>
    </message>
</context>
</TS>
