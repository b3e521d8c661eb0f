<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has checked it. -->
<TS version="2.1" language="de_DE">
<context>
    <name>Plotloom</name>
    <message>
        <source>Added “%1”, a backend for %2. Check it with: plotloom backends verify %1</source>
        <translation>„%1“ hinzugefügt, ein Backend für %2. Prüfen Sie es mit: plotloom backends verify %1</translation>
    </message>
    <message>
        <source>Removed “%1”. Its files and its models are untouched.</source>
        <translation>„%1“ entfernt. Seine Dateien und Modelle bleiben unverändert.</translation>
    </message>
    <message>
        <source>The backend&apos;s id</source>
        <translation>Die ID des Backends</translation>
    </message>
    <message>
        <source>Register a program as a backend, in your own settings</source>
        <translation>Ein Programm in den eigenen Einstellungen als Backend registrieren</translation>
    </message>
    <message>
        <source>A Python file, or a program and its arguments; put -- before a command that has options</source>
        <translation>Eine Python-Datei oder ein Programm mit Argumenten; setzen Sie -- vor einen Befehl mit Optionen</translation>
    </message>
    <message>
        <source>The id to give it (default: its own); it replaces a program of the same id</source>
        <translation>Die gewünschte ID (Standard: seine eigene); ersetzt ein Programm mit derselben ID</translation>
    </message>
    <message>
        <source>Forget a registered program</source>
        <translation>Ein registriertes Programm austragen</translation>
    </message>
    <message>
        <source>Run the checks that every backend has to pass</source>
        <translation>Die Prüfungen ausführen, die jedes Backend bestehen muss</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1: %2; stories: %3</source>
        <translation>%1: %2; Geschichten: %3</translation>
    </message>
    <message numerus="yes">
        <source>Shortest story: %n passage(s)</source>
        <translation>
            <numerusform>Kürzeste: %n Abschnitt</numerusform>
            <numerusform>Kürzeste: %n Abschnitte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest story: %n passage(s)</source>
        <translation>
            <numerusform>Längste: %n Abschnitt</numerusform>
            <numerusform>Längste: %n Abschnitte</numerusform>
        </translation>
    </message>
    <message>
        <source>Every reader sees: %1</source>
        <translation>Jeder Leser sieht: %1</translation>
    </message>
    <message>
        <source>Endings: %1</source>
        <translation>Enden: %1</translation>
    </message>
    <message numerus="yes">
        <source>The check found %n error(s).</source>
        <translation>
            <numerusform>Die Prüfung fand %n Fehler.</numerusform>
            <numerusform>Die Prüfung fand %n Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which book; not needed if there is only one</source>
        <translation>Welches Buch; unnötig, wenn es nur eines gibt</translation>
    </message>
    <message>
        <source>Add a book from a file</source>
        <translation>Ein Buch aus einer Datei hinzufügen</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>Das Buch</translation>
    </message>
    <message>
        <source>The name to give it (default: its title, else the file&apos;s name)</source>
        <translation>Der gewünschte Name (Standard: sein Titel, sonst der Dateiname)</translation>
    </message>
    <message>
        <source>Its format (default: going by its content)</source>
        <translation>Sein Format (Standard: am Inhalt erkannt)</translation>
    </message>
    <message>
        <source>Write a book</source>
        <translation>Ein Buch ausgeben</translation>
    </message>
    <message>
        <source>The format to write</source>
        <translation>Das Ausgabeformat</translation>
    </message>
    <message>
        <source>The file to write (default: standard output)</source>
        <translation>Die Ausgabedatei (Standard: Standardausgabe)</translation>
    </message>
    <message>
        <source>For the format playable: the story model (default: the newest)</source>
        <translation>Für das Format playable: das Geschichtenmodell (Standard: das neueste)</translation>
    </message>
    <message>
        <source>Look for mistakes in books, and give their figures</source>
        <translation>Bücher auf Fehler prüfen und ihre Kennzahlen ausgeben</translation>
    </message>
    <message>
        <source>Only this book</source>
        <translation>Nur dieses Buch</translation>
    </message>
    <message>
        <source>Which chart</source>
        <translation>Welches Diagramm</translation>
    </message>
    <message>
        <source>A .png, .svg, .pdf or .csv file (default: print CSV)</source>
        <translation>Eine Datei vom Typ .png, .svg, .pdf oder .csv (Standard: CSV ausgeben)</translation>
    </message>
    <message>
        <source>These data have no such player.</source>
        <translation>In diesen Daten gibt es diesen Spieler nicht.</translation>
    </message>
    <message>
        <source>Give one of: %1.</source>
        <translation>Geben Sie eines davon an: %1.</translation>
    </message>
    <message>
        <source>This setting has no value.</source>
        <translation>Diese Einstellung hat keinen Wert.</translation>
    </message>
    <message>
        <source>Write it as --set KEY=VALUE.</source>
        <translation>Schreiben Sie sie als --set KEY=VALUE.</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>Die Projektdatei</translation>
    </message>
    <message>
        <source>The kind of model</source>
        <translation>Die Art des Modells</translation>
    </message>
    <message>
        <source>The same seed gives the same result (default 1)</source>
        <translation>Derselbe Startwert liefert dasselbe Ergebnis (Standard: 1)</translation>
    </message>
    <message>
        <source>Print one JSON array</source>
        <translation>Ein einzelnes JSON-Array ausgeben</translation>
    </message>
    <message>
        <source>The model to use (default: the newest)</source>
        <translation>Das zu verwendende Modell (Standard: das neueste)</translation>
    </message>
    <message>
        <source>A player&apos;s id; repeat it for each player</source>
        <translation>Die ID eines Spielers; für jeden Spieler wiederholen</translation>
    </message>
    <message>
        <source>A plugin&apos;s setting, as KEY=VALUE; repeat it for each</source>
        <translation>Eine Plugin-Einstellung als KEY=VALUE; für jede wiederholen</translation>
    </message>
    <message>
        <source>Stories and missions that adapt to each player.</source>
        <translation>Geschichten und Missionen, die sich jedem Spieler anpassen.</translation>
    </message>
    <message>
        <source>The project has no curve.</source>
        <translation>Das Projekt hat keine Kurve.</translation>
    </message>
    <message>
        <source>Add one with: plotloom curve new</source>
        <translation>Fügen Sie eine hinzu mit: plotloom curve new</translation>
    </message>
    <message>
        <source>A playtest needs either --mission or --curve.</source>
        <translation>Ein Spieltest braucht entweder --mission oder --curve.</translation>
    </message>
    <message>
        <source>Give a saved mission for everyone to play, or a curve to make each player&apos;s own from.</source>
        <translation>Geben Sie eine gespeicherte Mission an, die alle spielen, oder eine Kurve, aus der jeder Spieler seine eigene erhält.</translation>
    </message>
    <message>
        <source>The curve&apos;s shape</source>
        <translation>Die Form der Kurve</translation>
    </message>
    <message>
        <source>A saved mission</source>
        <translation>Eine gespeicherte Mission</translation>
    </message>
    <message>
        <source>Add a curve of a ready-made shape, relative to each player&apos;s reach</source>
        <translation>Eine Kurve in vorgefertigter Form hinzufügen, relativ zur Spanne jedes Spielers</translation>
    </message>
    <message>
        <source>Its name (default: the shape&apos;s)</source>
        <translation>Ihr Name (Standard: der der Form)</translation>
    </message>
    <message>
        <source>The measure that it is for (default: the domain&apos;s own)</source>
        <translation>Die Messgröße, für die sie gilt (Standard: die der Domäne)</translation>
    </message>
    <message>
        <source>Add the performance curves in a file</source>
        <translation>Die Leistungskurven aus einer Datei hinzufügen</translation>
    </message>
    <message>
        <source>A CSV file of points, or one of Unreal&apos;s curve tables</source>
        <translation>Eine CSV-Datei mit Punkten oder eine Kurventabelle von Unreal</translation>
    </message>
    <message>
        <source>Write curves as CSV</source>
        <translation>Kurven als CSV ausgeben</translation>
    </message>
    <message>
        <source>A curve to write; repeat it for each (default: all)</source>
        <translation>Eine auszugebende Kurve; für jede wiederholen (Standard: alle)</translation>
    </message>
    <message>
        <source>A row for each point (default), or Unreal&apos;s curve table</source>
        <translation>Eine Zeile je Punkt (Standard) oder eine Kurventabelle von Unreal</translation>
    </message>
    <message>
        <source>Delete a curve</source>
        <translation>Eine Kurve löschen</translation>
    </message>
    <message>
        <source>A curve of the project</source>
        <translation>Eine Kurve des Projekts</translation>
    </message>
    <message>
        <source>Generate a player&apos;s next mission and keep it in the project</source>
        <translation>Die nächste Mission eines Spielers erzeugen und im Projekt speichern</translation>
    </message>
    <message>
        <source>A player&apos;s id</source>
        <translation>Die ID eines Spielers</translation>
    </message>
    <message>
        <source>What to call the mission</source>
        <translation>Der Name der Mission</translation>
    </message>
    <message>
        <source>List the saved missions</source>
        <translation>Die gespeicherten Missionen auflisten</translation>
    </message>
    <message>
        <source>Write a saved mission</source>
        <translation>Eine gespeicherte Mission ausgeben</translation>
    </message>
    <message>
        <source>By default the output&apos;s suffix says which, or else it is markdown</source>
        <translation>Standardmäßig entscheidet die Endung der Ausgabedatei, sonst gilt markdown</translation>
    </message>
    <message>
        <source>Delete a saved mission</source>
        <translation>Eine gespeicherte Mission löschen</translation>
    </message>
    <message>
        <source>Have simulated players play a mission or a campaign, and print the spread</source>
        <translation>Simulierte Spieler eine Mission oder Kampagne spielen lassen und die Streuung ausgeben</translation>
    </message>
    <message>
        <source>A saved mission, which everyone plays</source>
        <translation>Eine gespeicherte Mission, die alle spielen</translation>
    </message>
    <message>
        <source>A curve or a CSV file, along which each player is made missions of their own</source>
        <translation>Eine Kurve oder CSV-Datei, nach der jeder Spieler eigene Missionen erhält</translation>
    </message>
    <message>
        <source>How many missions each plays in a row (default 1)</source>
        <translation>Wie viele Missionen jeder nacheinander spielt (Standard: 1)</translation>
    </message>
    <message>
        <source>How many players (default 200)</source>
        <translation>Wie viele Spieler (Standard: 200)</translation>
    </message>
    <message>
        <source>Who plays (default: gradual for a domain with the battle game, else model)</source>
        <translation>Wer spielt (Standard: gradual bei einer Domäne mit dem Kampfspiel, sonst model)</translation>
    </message>
    <message>
        <source>The domain has errors.</source>
        <translation>Die Domäne enthält Fehler.</translation>
    </message>
    <message>
        <source>“%1” has no errors, and a mission is possible.</source>
        <translation>„%1“ ist fehlerfrei, und eine Mission ist möglich.</translation>
    </message>
    <message>
        <source>Set the project&apos;s mission domain, in place of any that it has</source>
        <translation>Die Missionsdomäne des Projekts festlegen; ersetzt eine vorhandene</translation>
    </message>
    <message>
        <source>A YAML file, or one of: %1</source>
        <translation>Eine YAML-Datei oder eines von: %1</translation>
    </message>
    <message>
        <source>Start a domain from the project&apos;s play log, in place of any that it has</source>
        <translation>Eine Domäne aus dem Spielprotokoll des Projekts anlegen; ersetzt eine vorhandene</translation>
    </message>
    <message>
        <source>The log&apos;s measure that stands for performance</source>
        <translation>Die Messgröße des Protokolls, die für die Leistung steht</translation>
    </message>
    <message>
        <source>Add the play log of simulated players, to try a domain that nobody has played</source>
        <translation>Das Spielprotokoll simulierter Spieler hinzufügen, um eine noch ungespielte Domäne zu erproben</translation>
    </message>
    <message>
        <source>How many (default 50)</source>
        <translation>Wie viele (Standard: 50)</translation>
    </message>
    <message>
        <source>Write the project&apos;s domain as its author wrote it</source>
        <translation>Die Domäne des Projekts so ausgeben, wie sie verfasst wurde</translation>
    </message>
    <message>
        <source>A file to write, in place of standard output</source>
        <translation>Eine Ausgabedatei anstelle der Standardausgabe</translation>
    </message>
    <message>
        <source>List a domain&apos;s faults, and see that a mission is possible</source>
        <translation>Die Fehler einer Domäne auflisten und prüfen, ob eine Mission möglich ist</translation>
    </message>
    <message>
        <source>A .plotloom project, a YAML file, or one of: %1</source>
        <translation>Ein .plotloom-Projekt, eine YAML-Datei oder eines von: %1</translation>
    </message>
    <message>
        <source>The experiment goes on, but is not stored.</source>
        <translation>Das Experiment läuft weiter, wird aber nicht gespeichert.</translation>
    </message>
    <message>
        <source>Every cell failed.</source>
        <translation>Alle Zellen sind fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A setting as KEY=VALUE, or for one backend as BACKEND:KEY=VALUE; repeat it for each</source>
        <translation>Eine Einstellung als KEY=VALUE oder für ein einzelnes Backend als BACKEND:KEY=VALUE; für jede wiederholen</translation>
    </message>
    <message>
        <source>The name to store it under</source>
        <translation>Der Name, unter dem es gespeichert wird</translation>
    </message>
    <message>
        <source>Leave the project as it is</source>
        <translation>Das Projekt unverändert lassen</translation>
    </message>
    <message>
        <source>A backend&apos;s id; repeat it to compare several</source>
        <translation>Die ID eines Backends; wiederholen, um mehrere zu vergleichen</translation>
    </message>
    <message>
        <source>KEY=VALUES, once or twice. KEY is a setting, training-percent or training-players. VALUES are such as 3..9, 0.1..0.5:0.1, 1..1000x10 or 1,2,5</source>
        <translation>KEY=VALUES, ein- oder zweimal. KEY ist eine Einstellung, training-percent oder training-players. VALUES ist etwa 3..9, 0.1..0.5:0.1, 1..1000x10 oder 1,2,5</translation>
    </message>
    <message>
        <source>A further backend to measure; repeat it for each</source>
        <translation>Ein weiteres zu messendes Backend; für jedes wiederholen</translation>
    </message>
    <message>
        <source>Measure backends and settings on held-out data</source>
        <translation>Backends und Einstellungen an zurückgehaltenen Daten messen</translation>
    </message>
    <message>
        <source>Run a ready-made experiment</source>
        <translation>Ein vorgefertigtes Experiment ausführen</translation>
    </message>
    <message>
        <source>Finish a stored experiment, and try its failed cells again</source>
        <translation>Ein gespeichertes Experiment abschließen und fehlgeschlagene Zellen wiederholen</translation>
    </message>
    <message>
        <source>The map has no such axis.</source>
        <translation>Die Karte hat keine solche Achse.</translation>
    </message>
    <message>
        <source>This model has seen no ratings of a book.</source>
        <translation>Dieses Modell hat keine Bewertungen eines Buchs gesehen.</translation>
    </message>
    <message>
        <source>A .csv, .tsv, .md, .tex, .html or .txt file</source>
        <translation>Eine Datei vom Typ .csv, .tsv, .md, .tex, .html oder .txt</translation>
    </message>
    <message>
        <source>The runs have the seeds after this one (default: the model&apos;s)</source>
        <translation>Die Läufe erhalten die auf diesen folgenden Startwerte (Standard: der des Modells)</translation>
    </message>
    <message>
        <source>How many other seeds to train with (default 5)</source>
        <translation>Mit wie vielen anderen Startwerten trainiert wird (Standard: 5)</translation>
    </message>
    <message>
        <source>Train each run on a random half of the players</source>
        <translation>Jeden Lauf mit einer zufälligen Hälfte der Spieler trainieren</translation>
    </message>
    <message>
        <source>map: pc1 (default), pc2, bias or a factor&apos;s number</source>
        <translation>map: pc1 (Standard), pc2, bias oder die Nummer eines Faktors</translation>
    </message>
    <message>
        <source>map: the same for the other axis (default pc2)</source>
        <translation>map: dasselbe für die andere Achse (Standard: pc2)</translation>
    </message>
    <message>
        <source>map: what tells points apart (default: type)</source>
        <translation>map: wonach Punkte unterschieden werden (Standard: type)</translation>
    </message>
    <message>
        <source>loadings: how many items (default 30)</source>
        <translation>loadings: wie viele Elemente (Standard: 30)</translation>
    </message>
    <message>
        <source>passages, graph: the type&apos;s number (default 1)</source>
        <translation>passages, graph: die Nummer des Typs (Standard: 1)</translation>
    </message>
    <message>
        <source>passages, graph: show the difference from this type</source>
        <translation>passages, graph: den Unterschied zu diesem Typ zeigen</translation>
    </message>
    <message>
        <source>passages, graph: which book</source>
        <translation>passages, graph: welches Buch</translation>
    </message>
    <message>
        <source>learning: whose curve; repeat it for each (default: each type&apos;s)</source>
        <translation>learning: wessen Kurve; für jede wiederholen (Standard: die jedes Typs)</translation>
    </message>
    <message>
        <source>Print a model&apos;s factors as CSV</source>
        <translation>Die Faktoren eines Modells als CSV ausgeben</translation>
    </message>
    <message>
        <source>Whose factors; items are prefixes or tasks (default: players)</source>
        <translation>Wessen Faktoren; items sind Präfixe oder Aufgaben (Standard: players)</translation>
    </message>
    <message>
        <source>Write to this file</source>
        <translation>In diese Datei schreiben</translation>
    </message>
    <message>
        <source>Draw a chart of what a model has learned</source>
        <translation>Als Diagramm zeichnen, was ein Modell gelernt hat</translation>
    </message>
    <message>
        <source>Describe a model&apos;s player types</source>
        <translation>Die Spielertypen eines Modells beschreiben</translation>
    </message>
    <message>
        <source>Name a player type</source>
        <translation>Einen Spielertyp benennen</translation>
    </message>
    <message>
        <source>Its number, from 1</source>
        <translation>Seine Nummer, ab 1</translation>
    </message>
    <message>
        <source>An empty name brings back the usual one</source>
        <translation>Ein leerer Name stellt den üblichen wieder her</translation>
    </message>
    <message>
        <source>Set the number of types, for a method that has none of its own</source>
        <translation>Die Zahl der Typen festlegen, wenn die Methode selbst keine hat</translation>
    </message>
    <message>
        <source>How many clusters of players</source>
        <translation>Wie viele Spieler-Cluster</translation>
    </message>
    <message>
        <source>Train with other seeds and see which types and factors come back</source>
        <translation>Mit anderen Startwerten trainieren und sehen, welche Typen und Faktoren wiederkehren</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>Die Ausgabe konnte nicht vollständig geschrieben werden.</translation>
    </message>
    <message>
        <source>A mission for %1 (distance from the curve %2)</source>
        <translation>Eine Mission für %1 (Abstand zur Kurve %2)</translation>
    </message>
    <message>
        <source>This is not a weight.</source>
        <translation>Das ist kein Gewicht.</translation>
    </message>
    <message>
        <source>Write PART=NUMBER, with a number from 0 to %1 and one of: %2.</source>
        <translation>Schreiben Sie PART=NUMBER, mit einer Zahl von 0 bis %1 und einem von: %2.</translation>
    </message>
    <message>
        <source>This needs an earlier mission.</source>
        <translation>Dafür ist eine frühere Mission nötig.</translation>
    </message>
    <message>
        <source>Give one with --from.</source>
        <translation>Geben Sie eine mit --from an.</translation>
    </message>
    <message numerus="yes">
        <source>The mission has only %n challenge(s).</source>
        <translation>
            <numerusform>Die Mission hat nur %n Herausforderung.</numerusform>
            <numerusform>Die Mission hat nur %n Herausforderungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Missions for each player, made to differ (default 1)</source>
        <translation>Missionen je Spieler, die sich unterscheiden sollen (Standard: 1)</translation>
    </message>
    <message>
        <source>PART=NUMBER, in place of the domain&apos;s weight for a part of the fitness</source>
        <translation>PART=NUMBER, anstelle des Gewichts der Domäne für einen Teil der Fitness</translation>
    </message>
    <message>
        <source>A JSON file with an earlier or edited mission to start from</source>
        <translation>Eine JSON-Datei mit einer früheren oder bearbeiteten Mission als Ausgangspunkt</translation>
    </message>
    <message>
        <source>Of that mission: its locked events (default), most of it (repair), or all (score)</source>
        <translation>Von dieser Mission: ihre fixierten Ereignisse (Standard), das meiste (repair) oder alles (score)</translation>
    </message>
    <message>
        <source>How many of its challenges have been played; the rest is planned again</source>
        <translation>Wie viele ihrer Herausforderungen gespielt sind; der Rest wird neu geplant</translation>
    </message>
    <message>
        <source>The project&apos;s play log already holds the played challenges</source>
        <translation>Das Spielprotokoll des Projekts enthält die gespielten Herausforderungen bereits</translation>
    </message>
    <message>
        <source>Print each player&apos;s next mission</source>
        <translation>Die nächste Mission jedes Spielers ausgeben</translation>
    </message>
    <message>
        <source>A curve of the project, a CSV file, or a ready-made shape such as dramatic-arc; repeat it for other measures</source>
        <translation>Eine Kurve des Projekts, eine CSV-Datei oder eine vorgefertigte Form wie dramatic-arc; für weitere Messgrößen wiederholen</translation>
    </message>
    <message>
        <source>Place challenges by the events&apos; durations (default) or evenly</source>
        <translation>Herausforderungen nach der Dauer der Ereignisse (Standard) oder gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Läufe: %1</translation>
    </message>
    <message>
        <source>Add ratings, all rows or none</source>
        <translation>Bewertungen hinzufügen, alle Zeilen oder keine</translation>
    </message>
    <message>
        <source>Print all ratings as CSV</source>
        <translation>Alle Bewertungen als CSV ausgeben</translation>
    </message>
    <message>
        <source>Give passages their style labels, all rows or none</source>
        <translation>Abschnitten ihre Stil-Labels geben, alle Zeilen oder keine</translation>
    </message>
    <message>
        <source>List the kinds of model and their settings</source>
        <translation>Die Modellarten und ihre Einstellungen auflisten</translation>
    </message>
    <message>
        <source>List the formats for books and their settings</source>
        <translation>Die Buchformate und ihre Einstellungen auflisten</translation>
    </message>
    <message>
        <source>Train a model and store it</source>
        <translation>Ein Modell trainieren und speichern</translation>
    </message>
    <message>
        <source>The backend&apos;s id (default: the first that “plotloom backends” lists)</source>
        <translation>Die ID des Backends (Standard: das erste, das „plotloom backends“ nennt)</translation>
    </message>
    <message>
        <source>The model&apos;s name; it replaces a model of the same name</source>
        <translation>Der Name des Modells; ersetzt ein gleichnamiges Modell</translation>
    </message>
    <message>
        <source>Which measure to learn, if the play log has several</source>
        <translation>Welche Messgröße gelernt wird, wenn das Spielprotokoll mehrere hat</translation>
    </message>
    <message>
        <source>Add a prediction to each row of a table</source>
        <translation>Jede Zeile einer Tabelle um eine Vorhersage ergänzen</translation>
    </message>
    <message>
        <source>A table of ratings or plays without their values</source>
        <translation>Eine Tabelle mit Bewertungen oder Zügen ohne ihre Werte</translation>
    </message>
    <message>
        <source>Build a book from plot points and constraints</source>
        <translation>Ein Buch aus Handlungspunkten und Vorgaben aufbauen</translation>
    </message>
    <message>
        <source>A table with the columns point and ending, and optionally text, start, precedes, requires and excludes</source>
        <translation>Eine Tabelle mit den Spalten point und ending, optional text, start, precedes, requires und excludes</translation>
    </message>
    <message>
        <source>The name to give it (default: the file&apos;s name)</source>
        <translation>Der gewünschte Name (Standard: der Dateiname)</translation>
    </message>
    <message>
        <source>Only say how large it would be</source>
        <translation>Nur angeben, wie groß es würde</translation>
    </message>
    <message>
        <source>Print the estimate as JSON</source>
        <translation>Die Schätzung als JSON ausgeben</translation>
    </message>
    <message>
        <source>COLUMN</source>
        <translation>SPALTE</translation>
    </message>
    <message>
        <source>Or say which column is which, such as: %1</source>
        <translation>Oder ordnen Sie die Spalten zu, etwa so: %1</translation>
    </message>
    <message>
        <source>Add a play log, all rows or none</source>
        <translation>Ein Spielprotokoll hinzufügen, alle Zeilen oder keine</translation>
    </message>
    <message>
        <source>Check the file and print its first turns as they would be read, but add nothing</source>
        <translation>Die Datei prüfen und ihre ersten Züge so ausgeben, wie sie gelesen würden, aber nichts hinzufügen</translation>
    </message>
    <message>
        <source>Print all plays as CSV</source>
        <translation>Alle Züge als CSV ausgeben</translation>
    </message>
    <message>
        <source>Whose data to use (default: everyone&apos;s)</source>
        <translation>Wessen Daten verwendet werden (Standard: die aller)</translation>
    </message>
    <message>
        <source>Created %1.</source>
        <translation>%1 wurde erstellt.</translation>
    </message>
    <message>
        <source>This project has no backup.</source>
        <translation>Dieses Projekt hat keine Sicherung.</translation>
    </message>
    <message>
        <source>Create a project</source>
        <translation>Ein Projekt erstellen</translation>
    </message>
    <message>
        <source>Fill it with the whole example</source>
        <translation>Mit dem vollständigen Beispiel füllen</translation>
    </message>
    <message>
        <source>Add a mission domain: spell-battles, harbour-pilot, or a YAML file</source>
        <translation>Eine Missionsdomäne hinzufügen: spell-battles, harbour-pilot oder eine YAML-Datei</translation>
    </message>
    <message>
        <source>List what a project holds</source>
        <translation>Den Inhalt eines Projekts auflisten</translation>
    </message>
    <message>
        <source>List a project&apos;s backups, newest first. Each is a project itself</source>
        <translation>Die Sicherungen eines Projekts auflisten, neueste zuerst. Jede ist selbst ein Projekt</translation>
    </message>
    <message>
        <source>Make one first</source>
        <translation>Vorher eine erstellen</translation>
    </message>
    <message>
        <source>Copy all that can be read of a damaged project into a new one</source>
        <translation>Alles Lesbare eines beschädigten Projekts in ein neues kopieren</translation>
    </message>
    <message>
        <source>The project to create</source>
        <translation>Das zu erstellende Projekt</translation>
    </message>
    <message>
        <source>Write a gamebook, ratings, a play log and a curve to practise on</source>
        <translation>Ein Spielbuch, Bewertungen, ein Spielprotokoll und eine Kurve zum Üben speichern</translation>
    </message>
    <message>
        <source>Where to put them</source>
        <translation>Wo sie abgelegt werden</translation>
    </message>
    <message>
        <source>Only this player&apos;s rows; repeat it for each player</source>
        <translation>Nur die Zeilen dieses Spielers; für jeden Spieler wiederholen</translation>
    </message>
    <message>
        <source>Only the row of this number, or a range such as 5..9; repeat it for each</source>
        <translation>Nur die Zeile mit dieser Nummer oder ein Bereich wie 5..9; wiederholbar</translation>
    </message>
    <message>
        <source>Only rows that have each of these words in a name</source>
        <translation>Nur Zeilen, die jedes dieser Wörter in einem Namen enthalten</translation>
    </message>
    <message>
        <source>Only rows with at least this value</source>
        <translation>Nur Zeilen mit mindestens diesem Wert</translation>
    </message>
    <message>
        <source>Only rows with at most this value</source>
        <translation>Nur Zeilen mit höchstens diesem Wert</translation>
    </message>
    <message>
        <source>Only the rows of the imported table of this name</source>
        <translation>Nur die Zeilen der importierten Tabelle dieses Namens</translation>
    </message>
    <message>
        <source>Only ratings of this item, or that end on this passage</source>
        <translation>Nur Bewertungen dieses Elements oder solche, die mit diesem Abschnitt enden</translation>
    </message>
    <message>
        <source>Only turns on this task</source>
        <translation>Nur Züge mit dieser Aufgabe</translation>
    </message>
    <message>
        <source>Only rows of this measure</source>
        <translation>Nur Zeilen dieser Messgröße</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Write it as 3 or 2.5.</source>
        <translation>Schreiben Sie etwa 3 oder 2.5.</translation>
    </message>
    <message>
        <source>The project has no such table.</source>
        <translation>Das Projekt hat keine solche Tabelle.</translation>
    </message>
    <message>
        <source>Several tables have this name.</source>
        <translation>Mehrere Tabellen haben diesen Namen.</translation>
    </message>
    <message>
        <source>Choose the rows with --row.</source>
        <translation>Wählen Sie die Zeilen mit --row.</translation>
    </message>
    <message>
        <source>There are no such rows.</source>
        <translation>Diese Zeilen gibt es nicht.</translation>
    </message>
    <message>
        <source>Give a number, or a range such as 5..9, from 1 to %1.</source>
        <translation>Geben Sie eine Zahl oder einen Bereich wie 5..9 zwischen 1 und %1 an.</translation>
    </message>
    <message>
        <source>No rows were chosen.</source>
        <translation>Es wurden keine Zeilen gewählt.</translation>
    </message>
    <message>
        <source>Choose some, such as with --player or --row, or give --all.</source>
        <translation>Wählen Sie welche, etwa mit --player oder --row, oder geben Sie --all an.</translation>
    </message>
    <message>
        <source>No row fits all that was asked.</source>
        <translation>Keine Zeile erfüllt alle Kriterien.</translation>
    </message>
    <message>
        <source>Check the names and values.</source>
        <translation>Prüfen Sie die Namen und Werte.</translation>
    </message>
    <message>
        <source>Say whose trace, with --player.</source>
        <translation>Geben Sie mit --player an, wessen Verlauf gemeint ist.</translation>
    </message>
    <message>
        <source>coverage, graph: which book</source>
        <translation>coverage, graph: welches Buch</translation>
    </message>
    <message>
        <source>Every row</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Print rows as CSV with their numbers, the excluded ones too</source>
        <translation>Zeilen mit ihren Nummern als CSV ausgeben, auch die ausgeschlossenen</translation>
    </message>
    <message>
        <source>Only excluded rows</source>
        <translation>Nur ausgeschlossene Zeilen</translation>
    </message>
    <message>
        <source>Keep rows, but leave them out of training and prediction</source>
        <translation>Zeilen behalten, aber von Training und Vorhersage ausschließen</translation>
    </message>
    <message>
        <source>Take excluded rows back in</source>
        <translation>Ausgeschlossene Zeilen wieder einbeziehen</translation>
    </message>
    <message>
        <source>Draw a chart of the rows that are not excluded</source>
        <translation>Ein Diagramm der nicht ausgeschlossenen Zeilen zeichnen</translation>
    </message>
    <message>
        <source>Delete players with their ratings, plays and recorded readings</source>
        <translation>Spieler samt Bewertungen, Zügen und aufgezeichneten Lektüren löschen</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Zelle</translation>
    </message>
    <message>
        <source>The stored experiment&apos;s name (default: the newest)</source>
        <translation>Der Name des gespeicherten Experiments (Standard: das neueste)</translation>
    </message>
    <message>
        <source>To repeat it: %1</source>
        <translation>Zum Wiederholen: %1</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>passages</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>links</source>
        <translation>Verweise</translation>
    </message>
    <message>
        <source>doubts</source>
        <translation>Zweifelsfälle</translation>
    </message>
    <message>
        <source>no name agrees: matched by structure</source>
        <translation>kein Name stimmt überein: nach Struktur zugeordnet</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>by names alone</source>
        <translation>nur nach Namen</translation>
    </message>
    <message>
        <source>Measure how well books import, against their expected links</source>
        <translation>Anhand der erwarteten Verweise messen, wie gut Bücher importiert werden</translation>
    </message>
    <message>
        <source>Books with BOOK.tsv beside each, or a corpus with an index.tsv</source>
        <translation>Bücher mit je einer BOOK.tsv daneben oder ein Korpus mit einer index.tsv</translation>
    </message>
    <message>
        <source>Where the books lie that the index only names, as REPOSITORY/PATH</source>
        <translation>Wo die Bücher liegen, die der Index nur nennt, als REPOSITORY/PATH</translation>
    </message>
    <message>
        <source>A consent text has from 1 to %1 characters.</source>
        <translation>Ein Einwilligungstext hat 1 bis %1 Zeichen.</translation>
    </message>
    <message>
        <source>Write in plain text what readers are asked to agree to.</source>
        <translation>Schreiben Sie als reinen Text, worin die Leser einwilligen sollen.</translation>
    </message>
    <message>
        <source>The port; 0 picks a free one (default %1)</source>
        <translation>Der Port; 0 wählt einen freien (Standard: %1)</translation>
    </message>
    <message>
        <source>The IP address to listen on; 0.0.0.0 lets other machines in (default 127.0.0.1)</source>
        <translation>Die IP-Adresse des Servers; 0.0.0.0 lässt andere Rechner zu (Standard: 127.0.0.1)</translation>
    </message>
    <message>
        <source>An address under which a proxy passes requests on</source>
        <translation>Eine Adresse, unter der ein Proxy Anfragen weiterleitet</translation>
    </message>
    <message>
        <source>The address of a web game that may use the API</source>
        <translation>Die Adresse eines Webspiels, das die API nutzen darf</translation>
    </message>
    <message>
        <source>The file with the API&apos;s token, which is made if it is missing (default: print a new token)</source>
        <translation>Die Datei mit dem API-Token; wird erstellt, falls sie fehlt (Standard: neues Token ausgeben)</translation>
    </message>
    <message>
        <source>The page tells personalised stories (default), random ones, or runs the blind study</source>
        <translation>Die Seite erzählt personalisierte (Standard) oder zufällige Geschichten oder führt die Blindstudie durch</translation>
    </message>
    <message>
        <source>In each of the study&apos;s four steps (default 5)</source>
        <translation>In jedem der vier Schritte der Studie (Standard: 5)</translation>
    </message>
    <message>
        <source>A text file for readers to agree to (default: the project&apos;s text)</source>
        <translation>Eine Textdatei, der die Leser zustimmen sollen (Standard: der Text des Projekts)</translation>
    </message>
    <message>
        <source>Seconds between retrainings; 0 for none (default 60)</source>
        <translation>Sekunden zwischen dem Neutrainieren; 0 für nie (Standard: 60)</translation>
    </message>
    <message>
        <source>A story or skill model to use (default: the newest of each)</source>
        <translation>Ein zu verwendendes Geschichten- oder Fähigkeitsmodell (Standard: jeweils das neueste)</translation>
    </message>
    <message>
        <source>Serve a page for readers and an API for games, until interrupted</source>
        <translation>Eine Seite für Leser und eine API für Spiele bereitstellen, bis zum Abbruch</translation>
    </message>
    <message>
        <source>Skills: the kind of simulated learner (default: each)</source>
        <translation>Fähigkeiten: die Art der simulierten Lernenden (Standard: jede)</translation>
    </message>
    <message>
        <source>Skills: whether battles have levels (default: each)</source>
        <translation>Fähigkeiten: ob Kämpfe Stufen haben (Standard: beides)</translation>
    </message>
    <message>
        <source>Skills: test on missions generated for this curve, not on random ones; may be repeated</source>
        <translation>Fähigkeiten: mit Missionen für diese Kurve statt mit zufälligen testen; wiederholbar</translation>
    </message>
    <message>
        <source>Skills: likewise, for the three reference curves</source>
        <translation>Fähigkeiten: ebenso, für die drei Referenzkurven</translation>
    </message>
    <message>
        <source>Skills: learners to train on (default 100)</source>
        <translation>Fähigkeiten: Lernende für das Training (Standard: 100)</translation>
    </message>
    <message>
        <source>Skills: new learners to test on (default 100)</source>
        <translation>Fähigkeiten: neue Lernende für den Test (Standard: 100)</translation>
    </message>
    <message>
        <source>Skills: missions after the tutorial (default 5)</source>
        <translation>Fähigkeiten: Missionen nach dem Tutorial (Standard: 5)</translation>
    </message>
    <message>
        <source>Skills: replays that give an expectation (default 200)</source>
        <translation>Fähigkeiten: Wiederholungen, die einen Erwartungswert ergeben (Standard: 200)</translation>
    </message>
    <message>
        <source>The log&apos;s later turns, forecast against outcome</source>
        <translation>Spätere Züge des Protokolls, Prognose gegen Ergebnis</translation>
    </message>
    <message>
        <source>The log&apos;s later turns, forecast against outcome: %1</source>
        <translation>Spätere Züge des Protokolls, Prognose gegen Ergebnis: %1</translation>
    </message>
    <message>
        <source>Next mission, forecast against expectation: %1 learners, with levels</source>
        <translation>Nächste Mission, Prognose gegen Erwartung: Lernende vom Typ %1, mit Stufen</translation>
    </message>
    <message>
        <source>Next mission, forecast against expectation: %1 learners, no levels</source>
        <translation>Nächste Mission, Prognose gegen Erwartung: Lernende vom Typ %1, ohne Stufen</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>In 90%</source>
        <translation>In 90 %</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>%1, over all the curves</source>
        <translation>%1, über alle Kurven</translation>
    </message>
    <message>
        <source>%1, on the curve “%2”</source>
        <translation>%1, auf der Kurve „%2“</translation>
    </message>
    <message>
        <source>A backend to study; repeat it for several (default: all)</source>
        <translation>Ein zu untersuchendes Backend; für mehrere wiederholen (Standard: alle)</translation>
    </message>
    <message>
        <source>Skills: a table of later turns to forecast from the project&apos;s log</source>
        <translation>Fähigkeiten: eine Tabelle späterer Züge, die aus dem Protokoll des Projekts prognostiziert werden</translation>
    </message>
    <message>
        <source>%1, out of date</source>
        <translation>%1, veraltet</translation>
    </message>
    <message>
        <source>The experiment has no such chart.</source>
        <translation>Das Experiment hat kein solches Diagramm.</translation>
    </message>
    <message>
        <source>The file&apos;s suffix names no format.</source>
        <translation>Die Dateiendung bezeichnet kein Format.</translation>
    </message>
    <message>
        <source>End it in .html for the report, in .png, .svg or .pdf for a chart, or in .md, .tex or .csv for the table.</source>
        <translation>Verwenden Sie .html für den Bericht, .png, .svg oder .pdf für ein Diagramm oder .md, .tex oder .csv für die Tabelle.</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>„%1“ gelöscht.</translation>
    </message>
    <message>
        <source>A cell&apos;s number in the table</source>
        <translation>Die Nummer einer Zelle in der Tabelle</translation>
    </message>
    <message>
        <source>List the stored experiments</source>
        <translation>Die gespeicherten Experimente auflisten</translation>
    </message>
    <message>
        <source>Print a stored experiment&apos;s results</source>
        <translation>Die Ergebnisse eines gespeicherten Experiments ausgeben</translation>
    </message>
    <message>
        <source>Write a stored experiment&apos;s report, table or chart</source>
        <translation>Bericht, Tabelle oder Diagramm eines gespeicherten Experiments ausgeben</translation>
    </message>
    <message>
        <source>The report (.html), the table (.md, .tex, .csv) or a chart (.png, .svg, .pdf)</source>
        <translation>Der Bericht (.html), die Tabelle (.md, .tex, .csv) oder ein Diagramm (.png, .svg, .pdf)</translation>
    </message>
    <message>
        <source>Which chart (default 1); with .csv, its numbers</source>
        <translation>Welches Diagramm (Standard: 1); bei .csv seine Zahlen</translation>
    </message>
    <message>
        <source>Test whether two cells of a sweep differ</source>
        <translation>Testen, ob sich zwei Zellen einer Messreihe unterscheiden</translation>
    </message>
    <message>
        <source>Make a model of a sweep&apos;s best cell</source>
        <translation>Aus der besten Zelle einer Messreihe ein Modell erstellen</translation>
    </message>
    <message>
        <source>Another cell&apos;s number in the table</source>
        <translation>Die Nummer einer anderen Zelle in der Tabelle</translation>
    </message>
    <message>
        <source>Delete a stored experiment</source>
        <translation>Ein gespeichertes Experiment löschen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Der Name</translation>
    </message>
    <message>
        <source>%1, as told to %2 (predicted rating %3)</source>
        <translation>%1, erzählt für %2 (vorhergesagte Bewertung %3)</translation>
    </message>
    <message>
        <source>This player has read every story, so these are repeats.</source>
        <translation>Dieser Spieler hat alle Geschichten gelesen; dies sind daher Wiederholungen.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n unread story(s) could be found.</source>
        <translation>
            <numerusform>Es wurde nur %n ungelesene Geschichte gefunden.</numerusform>
            <numerusform>Es wurden nur %n ungelesene Geschichten gefunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rate the story so far from %1 to %2, or press Enter to go on:</source>
        <translation>Bewerten Sie die bisherige Geschichte von %1 bis %2, oder fahren Sie mit der Eingabetaste fort:</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 (predicted rating %2)</source>
        <translation>%1 (vorhergesagte Bewertung %2)</translation>
    </message>
    <message>
        <source>Give a number, or press Enter for the first:</source>
        <translation>Geben Sie eine Nummer ein, oder drücken Sie die Eingabetaste für die erste:</translation>
    </message>
    <message>
        <source>Give a number, or press Enter for any:</source>
        <translation>Geben Sie eine Nummer ein, oder drücken Sie die Eingabetaste für eine beliebige:</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices 1 to %2.</source>
        <translation>„%1“ ist keine der Wahlmöglichkeiten 1 bis %2.</translation>
    </message>
    <message>
        <source>Nothing is personalised yet: the project has no story model.</source>
        <translation>Noch ist nichts personalisiert: Das Projekt hat kein Geschichtenmodell.</translation>
    </message>
    <message>
        <source>Once ratings are stored with --keep, run “plotloom train PROJECT stories”.</source>
        <translation>Sobald Bewertungen mit --keep gespeichert sind, führen Sie „plotloom train PROJECT stories“ aus.</translation>
    </message>
    <message>
        <source>Ratings are only stored with --keep.</source>
        <translation>Bewertungen werden nur mit --keep gespeichert.</translation>
    </message>
    <message>
        <source>How many stories for each player (default 1)</source>
        <translation>Wie viele Geschichten je Spieler (Standard: 1)</translation>
    </message>
    <message>
        <source>Who is reading</source>
        <translation>Wer liest</translation>
    </message>
    <message>
        <source>Who picks the branches: the manager (default), you from its ranking, or chance</source>
        <translation>Wer die Zweige wählt: der Drama-Manager (Standard), Sie aus seiner Rangliste oder der Zufall</translation>
    </message>
    <message>
        <source>Store the ratings in the project</source>
        <translation>Die Bewertungen im Projekt speichern</translation>
    </message>
    <message>
        <source>Print each player&apos;s best unread stories</source>
        <translation>Die besten ungelesenen Geschichten jedes Spielers ausgeben</translation>
    </message>
    <message>
        <source>Be told a story one plot point at a time, rating as you go</source>
        <translation>Sich eine Geschichte Handlungspunkt für Handlungspunkt erzählen lassen und dabei bewerten</translation>
    </message>
    <message>
        <source>Only from this book</source>
        <translation>Nur aus diesem Buch</translation>
    </message>
    <message>
        <source>Aim for the best ending (default) or the best mean over the story</source>
        <translation>Das beste Ende (Standard) oder das beste Mittel über die Geschichte anstreben</translation>
    </message>
    <message>
        <source>A passage that every story must have; repeat it for each</source>
        <translation>Ein Abschnitt, den jede Geschichte enthalten muss; für jeden wiederholen</translation>
    </message>
    <message>
        <source>A passage that no story may have; repeat it for each</source>
        <translation>Ein Abschnitt, den keine Geschichte enthalten darf; für jeden wiederholen</translation>
    </message>
    <message>
        <source>The fewest passages in a story</source>
        <translation>Die Mindestzahl von Abschnitten einer Geschichte</translation>
    </message>
    <message>
        <source>The most passages in a story</source>
        <translation>Die Höchstzahl von Abschnitten einer Geschichte</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Personalised</source>
        <translation>Personalisiert</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>First share</source>
        <translation>Erster Anteil</translation>
    </message>
    <message>
        <source>A backend to train and measure; repeat it for each</source>
        <translation>Ein Backend, das trainiert und gemessen wird; für jedes wiederholen</translation>
    </message>
    <message>
        <source>A stored model to measure; repeat it for each</source>
        <translation>Ein zu messendes gespeichertes Modell; für jedes wiederholen</translation>
    </message>
    <message>
        <source>Stories: a table of style labels, for this study only</source>
        <translation>Geschichten: eine Tabelle mit Stil-Labels, nur für diese Studie</translation>
    </message>
    <message>
        <source>Stories: how many simulated readers (default 1000)</source>
        <translation>Geschichten: wie viele simulierte Leser (Standard: 1000)</translation>
    </message>
    <message>
        <source>Stories: how many in each of the four steps (default 5)</source>
        <translation>Geschichten: wie viele in jedem der vier Schritte (Standard: 5)</translation>
    </message>
    <message>
        <source>Stories: readers like a few play styles (default) or all</source>
        <translation>Geschichten: Leser mögen wenige Spielstile (Standard) oder alle</translation>
    </message>
    <message>
        <source>Stories: how much of its parent&apos;s label a prefix keeps (default 0.2)</source>
        <translation>Geschichten: wie viel vom Label seines Vorgängers ein Präfix behält (Standard: 0.2)</translation>
    </message>
    <message>
        <source>Stories: aim for and score the ending (default) or the mean over the story</source>
        <translation>Geschichten: das Ende (Standard) oder das Mittel über die Geschichte anstreben und werten</translation>
    </message>
    <message>
        <source>Stories: train on so many simulated readers, not on the project&apos;s ratings</source>
        <translation>Geschichten: mit so vielen simulierten Lesern statt mit den Bewertungen des Projekts trainieren</translation>
    </message>
    <message>
        <source>Stories: how many each of those reads (default 10)</source>
        <translation>Geschichten: wie viele jeder davon liest (Standard: 10)</translation>
    </message>
    <message>
        <source>Measure models in a study with simulated players.</source>
        <translation>Modelle in einer Studie mit simulierten Spielern messen.</translation>
    </message>
    <message>
        <source>This option is for the other kind of study.</source>
        <translation>Diese Option gilt für die andere Art von Studie.</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>How to print the table (default: text)</source>
        <translation>Wie die Tabelle ausgegeben wird (Standard: text)</translation>
    </message>
    <message>
        <source>Leave out the rows that cannot be read, and use the others</source>
        <translation>Unlesbare Zeilen auslassen und die übrigen verwenden</translation>
    </message>
    <message>
        <source>Read a matrix with a column, or a row, for each player</source>
        <translation>Eine Matrix mit einer Spalte oder Zeile je Spieler lesen</translation>
    </message>
    <message>
        <source>What to do with rows just like those that the project has</source>
        <translation>Was mit Zeilen geschieht, die das Projekt schon genau so enthält</translation>
    </message>
    <message>
        <source>PART=COLUMN, such as player=user_id; without a header, columns count from 1</source>
        <translation>PART=COLUMN, etwa player=user_id; ohne Kopfzeile zählen die Spalten ab 1</translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation>Das Blatt einer Arbeitsmappe</translation>
    </message>
    <message>
        <source>Such as windows-1250, where it is guessed wrongly</source>
        <translation>Etwa windows-1250, falls sie falsch erkannt wird</translation>
    </message>
    <message>
        <source>The decimal mark in numbers such as 1,234</source>
        <translation>Das Dezimalzeichen in Zahlen wie 1,234</translation>
    </message>
    <message>
        <source>The order in dates such as 01/03/2024</source>
        <translation>Die Reihenfolge in Datumsangaben wie 01/03/2024</translation>
    </message>
    <message>
        <source>A table as CSV, TSV, xlsx or JSON Lines</source>
        <translation>Eine Tabelle als CSV, TSV, xlsx oder JSON Lines</translation>
    </message>
    <message>
        <source>The body must not be compressed.</source>
        <translation>Der Body darf nicht komprimiert sein.</translation>
    </message>
    <message>
        <source>A request may have %1 bytes of headers and %2 of body.</source>
        <translation>Eine Anfrage darf %1 Bytes an Headern und %2 im Body haben.</translation>
    </message>
    <message>
        <source>Send less at a time.</source>
        <translation>Senden Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>The request did not arrive in time.</source>
        <translation>Die Anfrage ist nicht rechtzeitig eingetroffen.</translation>
    </message>
    <message>
        <source>This is not an HTTP request that the server takes.</source>
        <translation>Das ist keine HTTP-Anfrage, die der Server annimmt.</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>The body is not JSON: %1.</source>
        <translation>Der Body ist kein JSON: %1.</translation>
    </message>
    <message>
        <source>The body is a list.</source>
        <translation>Der Body ist eine Liste.</translation>
    </message>
    <message>
        <source>Send one JSON object, in UTF-8.</source>
        <translation>Senden Sie ein einzelnes JSON-Objekt in UTF-8.</translation>
    </message>
    <message>
        <source>This field is missing or empty.</source>
        <translation>Dieses Feld fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>This field is of the wrong type.</source>
        <translation>Dieses Feld hat den falschen Typ.</translation>
    </message>
    <message>
        <source>This list is too long.</source>
        <translation>Diese Liste ist zu lang.</translation>
    </message>
    <message>
        <source>Give at most %1 entries.</source>
        <translation>Geben Sie höchstens %1 Einträge an.</translation>
    </message>
    <message>
        <source>Give a text in quotes.</source>
        <translation>Geben Sie einen Text in Anführungszeichen an.</translation>
    </message>
    <message>
        <source>This is not a usable name.</source>
        <translation>Dieser Name ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>Give at most %1 characters on one line, without spaces around them.</source>
        <translation>Geben Sie höchstens %1 Zeichen in einer Zeile an, ohne Leerzeichen davor und danach.</translation>
    </message>
    <message>
        <source>There is no such choice.</source>
        <translation>Dieser Wert steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>Give a list of texts in quotes.</source>
        <translation>Geben Sie eine Liste von Texten in Anführungszeichen an.</translation>
    </message>
    <message>
        <source>Give a number.</source>
        <translation>Geben Sie eine Zahl an.</translation>
    </message>
    <message>
        <source>This number is too large.</source>
        <translation>Diese Zahl ist zu groß.</translation>
    </message>
    <message>
        <source>Give one below %1.</source>
        <translation>Geben Sie eine unter %1 an.</translation>
    </message>
    <message>
        <source>This number is out of range.</source>
        <translation>Diese Zahl liegt außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Give a list of objects.</source>
        <translation>Geben Sie eine Liste von Objekten an.</translation>
    </message>
    <message>
        <source>There is no such field.</source>
        <translation>Dieses Feld gibt es nicht.</translation>
    </message>
    <message>
        <source>The fields are: %1.</source>
        <translation>Die Felder sind: %1.</translation>
    </message>
    <message>
        <source>The project has no such curve.</source>
        <translation>Das Projekt hat keine solche Kurve.</translation>
    </message>
    <message>
        <source>Draw one in the studio, or import one.</source>
        <translation>Zeichnen Sie eine im Studio, oder importieren Sie eine.</translation>
    </message>
    <message>
        <source>Too many missions are being made at once.</source>
        <translation>Es werden zu viele Missionen gleichzeitig erzeugt.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The server does not answer to this name.</source>
        <translation>Der Server antwortet nicht auf diesen Namen.</translation>
    </message>
    <message>
        <source>Use its address, or start it with --public-url.</source>
        <translation>Verwenden Sie seine Adresse, oder starten Sie ihn mit --public-url.</translation>
    </message>
    <message>
        <source>Pages from there may not use this server.</source>
        <translation>Seiten von dort dürfen diesen Server nicht nutzen.</translation>
    </message>
    <message>
        <source>Start it with --public-url for a proxy, or with --allow-origin for a web game.</source>
        <translation>Starten Sie ihn mit --public-url für einen Proxy oder mit --allow-origin für ein Webspiel.</translation>
    </message>
    <message>
        <source>The API needs the server&apos;s token.</source>
        <translation>Die API verlangt das Token des Servers.</translation>
    </message>
    <message>
        <source>Send the header “Authorization: Bearer TOKEN”.</source>
        <translation>Senden Sie den Header „Authorization: Bearer TOKEN“.</translation>
    </message>
    <message>
        <source>This is not a web address.</source>
        <translation>Das ist keine Webadresse.</translation>
    </message>
    <message>
        <source>Write it like https://stories.example.org.</source>
        <translation>Schreiben Sie sie wie https://stories.example.org.</translation>
    </message>
    <message>
        <source>The token file can be neither read nor made.</source>
        <translation>Die Token-Datei kann weder gelesen noch erstellt werden.</translation>
    </message>
    <message>
        <source>Check that its folder exists and can be written to.</source>
        <translation>Prüfen Sie, ob ihr Ordner existiert und beschreibbar ist.</translation>
    </message>
    <message>
        <source>A token is one word of 16 to 256 ASCII letters, digits or signs.</source>
        <translation>Ein Token ist ein Wort aus 16 bis 256 ASCII-Buchstaben, -Ziffern oder -Zeichen.</translation>
    </message>
    <message>
        <source>Name a file that does not exist yet, and it is made with a new token.</source>
        <translation>Nennen Sie eine noch nicht vorhandene Datei; sie wird dann mit einem neuen Token erstellt.</translation>
    </message>
    <message>
        <source>Another program is listening on this port.</source>
        <translation>Ein anderes Programm belegt diesen Port.</translation>
    </message>
    <message>
        <source>Stop it, or choose another port.</source>
        <translation>Beenden Sie es, oder wählen Sie einen anderen Port.</translation>
    </message>
    <message>
        <source>The server cannot listen there: %1.</source>
        <translation>Der Server kann dort keine Verbindungen annehmen: %1.</translation>
    </message>
    <message>
        <source>Give an address of this machine, and a port above 1023.</source>
        <translation>Geben Sie eine Adresse dieses Rechners und einen Port über 1023 an.</translation>
    </message>
    <message>
        <source>The server has too many connections.</source>
        <translation>Der Server hat zu viele Verbindungen.</translation>
    </message>
    <message>
        <source>This is not an IP address.</source>
        <translation>Das ist keine IP-Adresse.</translation>
    </message>
    <message>
        <source>Give 127.0.0.1 for this machine alone, or 0.0.0.0 for its networks too.</source>
        <translation>Geben Sie 127.0.0.1 nur für diesen Rechner an oder 0.0.0.0 auch für seine Netzwerke.</translation>
    </message>
    <message>
        <source>No reader has this key.</source>
        <translation>Kein Leser hat diesen Schlüssel.</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Geschichten</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>Bevor Sie beginnen</translation>
    </message>
    <message>
        <source>I agree. Tell me a story</source>
        <translation>Einverstanden. Geschichte beginnen</translation>
    </message>
    <message>
        <source>Story %1</source>
        <translation>Geschichte %1</translation>
    </message>
    <message>
        <source>Story %1 of %2</source>
        <translation>Geschichte %1 von %2</translation>
    </message>
    <message>
        <source>How do you like the story so far?</source>
        <translation>Wie gefällt Ihnen die Geschichte bisher?</translation>
    </message>
    <message>
        <source>That was the end. How did you like the story?</source>
        <translation>Das war das Ende. Wie hat Ihnen die Geschichte gefallen?</translation>
    </message>
    <message>
        <source>Dull</source>
        <translation>Langweilig</translation>
    </message>
    <message>
        <source>Gripping</source>
        <translation>Fesselnd</translation>
    </message>
    <message>
        <source>Rate %1</source>
        <translation>Mit %1 bewerten</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Your ratings are saved. You can stop here and come back later.</source>
        <translation>Ihre Bewertungen sind gespeichert. Sie können hier aufhören und später wiederkommen.</translation>
    </message>
    <message>
        <source>Tell me another</source>
        <translation>Noch eine Geschichte</translation>
    </message>
    <message>
        <source>This story stops here</source>
        <translation>Diese Geschichte bricht hier ab</translation>
    </message>
    <message>
        <source>Its author has just changed it, so it cannot go on. Your ratings are saved.</source>
        <translation>Sie wurde soeben geändert und kann daher nicht weitergehen. Ihre Bewertungen sind gespeichert.</translation>
    </message>
    <message>
        <source>Thank you</source>
        <translation>Vielen Dank</translation>
    </message>
    <message>
        <source>You have read all the stories, and your ratings are saved. You can close this page.</source>
        <translation>Sie haben alle Geschichten gelesen, und Ihre Bewertungen sind gespeichert. Sie können diese Seite schließen.</translation>
    </message>
    <message>
        <source>Your anonymous id: %1</source>
        <translation>Ihre anonyme ID: %1</translation>
    </message>
    <message>
        <source>Let someone else read</source>
        <translation>Jemand anderen lesen lassen</translation>
    </message>
    <message>
        <source>Your ratings are kept, but this browser forgets you. You cannot go on reading as yourself, or delete them here.</source>
        <translation>Ihre Bewertungen bleiben erhalten, aber dieser Browser vergisst Sie. Sie können dann weder unter Ihrer ID weiterlesen noch die Bewertungen hier löschen.</translation>
    </message>
    <message>
        <source>Withdraw and delete my ratings</source>
        <translation>Widerrufen und meine Bewertungen löschen</translation>
    </message>
    <message>
        <source>Delete your ratings and everything else that is kept about you? This cannot be undone.</source>
        <translation>Ihre Bewertungen und alles andere löschen, was über Sie gespeichert ist? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Your ratings and your id have been deleted.</source>
        <translation>Ihre Bewertungen und Ihre ID wurden gelöscht.</translation>
    </message>
    <message>
        <source>The storyteller cannot be reached just now. Nothing is lost, and this page keeps trying.</source>
        <translation>Der Erzähler ist gerade nicht erreichbar. Nichts geht verloren, und diese Seite versucht es weiter.</translation>
    </message>
    <message>
        <source>Something went wrong. Reload the page to go on.</source>
        <translation>Etwas ist schiefgegangen. Laden Sie die Seite neu, um fortzufahren.</translation>
    </message>
    <message>
        <source>This browser does not let the page remember you, so a reload would start afresh.</source>
        <translation>In diesem Browser kann sich die Seite nicht an Sie erinnern; nach dem Neuladen beginnt alles von vorn.</translation>
    </message>
    <message>
        <source>The project has no such model.</source>
        <translation>Das Projekt hat kein solches Modell.</translation>
    </message>
    <message>
        <source>List its models with: plotloom info PROJECT</source>
        <translation>Listen Sie seine Modelle auf mit: plotloom info PROJECT</translation>
    </message>
    <message>
        <source>The study needs a story model.</source>
        <translation>Die Studie braucht ein Geschichtenmodell.</translation>
    </message>
    <message>
        <source>Collect ratings of random stories first, and train a model on them.</source>
        <translation>Sammeln Sie zuerst Bewertungen zufälliger Geschichten, und trainieren Sie damit ein Modell.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Unter dieser Adresse gibt es nichts.</translation>
    </message>
    <message>
        <source>The API is described at /openapi.json.</source>
        <translation>Die API ist unter /openapi.json beschrieben.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <translation>Diese Adresse nimmt nur %1 an.</translation>
    </message>
    <message>
        <source>Too many requests have come too quickly.</source>
        <translation>Es kamen zu viele Anfragen in zu kurzer Zeit.</translation>
    </message>
    <message>
        <source>Wait a second and try again.</source>
        <translation>Warten Sie eine Sekunde, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>No story can be told just now.</source>
        <translation>Zurzeit kann keine Geschichte erzählt werden.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n mehr.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the name of a passage or a command</source>
        <translation>Namen eines Abschnitts oder Befehls eingeben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1: The picture cannot be saved.</source>
        <translation>%1: Das Bild kann nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>The workspace to open: %1</source>
        <translation>Der zu öffnende Arbeitsbereich: %1</translation>
    </message>
    <message>
        <source>Import a table, or open a book for review</source>
        <translation>Eine Tabelle importieren oder ein Buch zur Durchsicht öffnen</translation>
    </message>
    <message>
        <source>Save a picture of the window and exit</source>
        <translation>Ein Bild des Fensters speichern und beenden</translation>
    </message>
    <message>
        <source>Give at most one project, and one of these views: %1.</source>
        <translation>Geben Sie höchstens ein Projekt und eine dieser Ansichten an: %1.</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot, or the plotloom command.</source>
        <translation>Es ist kein Bildschirm verfügbar. Verwenden Sie --screenshot oder den Befehl plotloom.</translation>
    </message>
    <message>
        <source>Plotloom projects (%1)</source>
        <translation>Plotloom-Projekte (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>Projekt ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Create the &amp;example…</source>
        <translation>B&amp;eispiel erstellen…</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>&amp;Kopie speichern…</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Welcome to Plotloom</source>
        <translation>Willkommen bei Plotloom</translation>
    </message>
    <message>
        <source>A studio for stories and missions that adapt to each player. The example has four books and trained models, ready to try.</source>
        <translation>Ein Studio für Geschichten und Missionen, die sich jedem Spieler anpassen. Das Beispiel enthält vier Bücher und trainierte Modelle zum Ausprobieren.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Collect ratings from readers…</source>
        <translation>Bewertungen von Lesern sammeln…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go to a passage or command…</source>
        <translation>&amp;Gehe zu Abschnitt oder Befehl…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Save &amp;sample files…</source>
        <translation>&amp;Beispieldateien speichern…</translation>
    </message>
    <message>
        <source>&amp;About Plotloom</source>
        <translation>Über &amp;Plotloom</translation>
    </message>
    <message>
        <source>About Plotloom</source>
        <translation>Über Plotloom</translation>
    </message>
    <message>
        <source>Plotloom %1

Stories by Yu and Riedl&apos;s prefix-based collaborative filtering, and missions by Zook and others&apos; skill model (both 2012).</source>
        <translation>Plotloom %1

Geschichten nach dem präfixbasierten kollaborativen Filtern von Yu und Riedl, Missionen nach dem Fähigkeitsmodell von Zook und anderen (beide 2012).</translation>
    </message>
    <message>
        <source>Where should the project be kept?</source>
        <translation>Wo soll das Projekt gespeichert werden?</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Where should the sample files go?</source>
        <translation>Wo sollen die Beispieldateien gespeichert werden?</translation>
    </message>
    <message>
        <source>Writing sample files</source>
        <translation>Beispieldateien werden geschrieben</translation>
    </message>
    <message>
        <source>These files are ready to import:</source>
        <translation>Diese Dateien können jetzt importiert werden:</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Files are imported into a project.</source>
        <translation>Dateien werden in ein Projekt importiert.</translation>
    </message>
    <message>
        <source>Create or open one, then drop the file again.</source>
        <translation>Erstellen oder öffnen Sie eines, und legen Sie die Datei dann erneut ab.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Abschnitt</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>Project &amp;tree</source>
        <translation>Projekt&amp;baum</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Show or hide the problems of the current book</source>
        <translation>Probleme des aktuellen Buchs ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>No problems in “%1”</source>
        <translation>Keine Probleme in „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in “%1”</source>
        <translation>
            <numerusform>%n Problem in „%1“</numerusform>
            <numerusform>%n Probleme in „%1“</numerusform>
        </translation>
    </message>
    <message>
        <source>Project contents</source>
        <translation>Projektinhalt</translation>
    </message>
    <message>
        <source>Remove from project</source>
        <translation>Aus dem Projekt entfernen</translation>
    </message>
    <message>
        <source>This project is empty.</source>
        <translation>Dieses Projekt ist leer.</translation>
    </message>
    <message>
        <source>Removed “%1”. Undo brings it back.</source>
        <translation>„%1“ entfernt. „Rückgängig“ stellt es wieder her.</translation>
    </message>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>&amp;Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Rescue a &amp;damaged project…</source>
        <translation>Beschädigtes Projekt &amp;retten…</translation>
    </message>
    <message>
        <source>No backup was made. %1</source>
        <translation>Es wurde keine Sicherung erstellt. %1</translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation>Es gibt noch keine Sicherungen.</translation>
    </message>
    <message>
        <source>One is made a few seconds after a project is opened.</source>
        <translation>Einige Sekunden nach dem Öffnen eines Projekts wird eine erstellt.</translation>
    </message>
    <message>
        <source>Reading the backup</source>
        <translation>Sicherung wird gelesen</translation>
    </message>
    <message>
        <source>%1 restored</source>
        <translation>%1 wiederhergestellt</translation>
    </message>
    <message>
        <source>Which backup? Their times are in UTC</source>
        <translation>Welche Sicherung? Die Zeiten sind in UTC</translation>
    </message>
    <message>
        <source>Rescuing %1</source>
        <translation>%1 wird gerettet</translation>
    </message>
    <message>
        <source>%1 rescued</source>
        <translation>%1 gerettet</translation>
    </message>
    <message>
        <source>Stories in each step</source>
        <translation>Geschichten je Schritt</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Buch</translation>
    </message>
    <message>
        <source>What readers agree to</source>
        <translation>Einwilligung der Leser</translation>
    </message>
    <message>
        <source>Phones and computers on my network</source>
        <translation>Handys und Computer in meinem Netzwerk</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Öffentliche Adresse</translation>
    </message>
    <message>
        <source>What readers are told</source>
        <translation>Was Lesern erzählt wird</translation>
    </message>
    <message>
        <source>Stories chosen for each reader</source>
        <translation>Für jeden Leser gewählte Geschichten</translation>
    </message>
    <message>
        <source>Random stories</source>
        <translation>Zufällige Geschichten</translation>
    </message>
    <message>
        <source>The best ratings to train a model on.</source>
        <translation>Die besten Bewertungen, um ein Modell zu trainieren.</translation>
    </message>
    <message>
        <source>The blind study</source>
        <translation>Die Blindstudie</translation>
    </message>
    <message>
        <source>Say who you are and how to reach you. After a change, readers are asked again.</source>
        <translation>Geben Sie an, wer Sie sind und wie man Sie erreicht. Nach einer Änderung werden die Leser erneut gefragt.</translation>
    </message>
    <message>
        <source>Otherwise only this computer can open the page. The connection is not encrypted.</source>
        <translation>Sonst kann nur dieser Computer die Seite öffnen. Die Verbindung ist nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>Any free</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Browsers remember their readers only while the address and the port stay the same</source>
        <translation>Browser erinnern sich nur an ihre Leser, solange Adresse und Port gleich bleiben</translation>
    </message>
    <message>
        <source>Only behind a proxy: https://…</source>
        <translation>Nur hinter einem Proxy: https://…</translation>
    </message>
    <message>
        <source>Who else can reach it</source>
        <translation>Wer sonst Zugriff hat</translation>
    </message>
    <message>
        <source>By “%1”, which goes on learning as ratings arrive.</source>
        <translation>Durch „%1“, das mit neuen Bewertungen weiterlernt.</translation>
    </message>
    <message>
        <source>They are random until you have trained a story model.</source>
        <translation>Sie sind zufällig, bis Sie ein Geschichtenmodell trainiert haben.</translation>
    </message>
    <message>
        <source>Four steps: random, chosen, chosen, random. Readers are not told which.</source>
        <translation>Vier Schritte: zufällig, gewählt, gewählt, zufällig. Die Leser erfahren nicht, welcher gerade läuft.</translation>
    </message>
    <message>
        <source>It needs a story model. Collect ratings, then train one in Players.</source>
        <translation>Sie braucht ein Geschichtenmodell. Sammeln Sie Bewertungen, und trainieren Sie dann eines unter „Spieler“.</translation>
    </message>
    <message>
        <source>Any book</source>
        <translation>Beliebiges Buch</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Start serving</source>
        <translation>Server starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Address for readers</source>
        <translation>Adresse für Leser</translation>
    </message>
    <message>
        <source>Token for games</source>
        <translation>Token für Spiele</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Copy the token</source>
        <translation>Token kopieren</translation>
    </message>
    <message>
        <source>Readers do not need it. A game sends it to the API, which /openapi.json describes.</source>
        <translation>Leser brauchen es nicht. Ein Spiel sendet es an die API, die /openapi.json beschreibt.</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>Stories finished</source>
        <translation>Beendete Geschichten</translation>
    </message>
    <message>
        <source>Studies finished</source>
        <translation>Beendete Studien</translation>
    </message>
    <message>
        <source>Collected by the page</source>
        <translation>Von der Seite gesammelt</translation>
    </message>
    <message>
        <source>See the ratings</source>
        <translation>Bewertungen ansehen</translation>
    </message>
    <message>
        <source>Analyse the study</source>
        <translation>Studie auswerten</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Server läuft</translation>
    </message>
    <message>
        <source>Not serving</source>
        <translation>Server gestoppt</translation>
    </message>
    <message>
        <source>Until you stop it or close the project. You can go on editing meanwhile.</source>
        <translation>Bis Sie ihn stoppen oder das Projekt schließen. Sie können währenddessen weiterarbeiten.</translation>
    </message>
    <message>
        <source>Readers rate your stories on a web page, and games ask for plot points and missions. What they send is stored in this project.</source>
        <translation>Leser bewerten Ihre Geschichten auf einer Webseite, und Spiele fragen Handlungspunkte und Missionen ab. Was sie senden, wird in diesem Projekt gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s)</source>
        <translation>
            <numerusform>%Ln Bewertung</numerusform>
            <numerusform>%Ln Bewertungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Since the start: %1 and %2.</source>
        <translation>Seit dem Start: %1 und %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Serving · %1</source>
        <translation>Server läuft · %1</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Import and edit books</source>
        <translation>Bücher importieren und bearbeiten</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Be told a personalised story</source>
        <translation>Sich eine personalisierte Geschichte erzählen lassen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Explore data, train models and see player types</source>
        <translation>Daten erkunden, Modelle trainieren und Spielertypen ansehen</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Compare models, and make tables and figures of them</source>
        <translation>Modelle vergleichen und Tabellen und Abbildungen dazu erstellen</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Missionen</translation>
    </message>
    <message>
        <source>Turn a curve into a mission</source>
        <translation>Aus einer Kurve eine Mission machen</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>Play missions that fit themselves to you</source>
        <translation>Missionen spielen, die sich Ihnen anpassen</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Collect ratings from readers, and let games connect</source>
        <translation>Bewertungen von Lesern sammeln und Spiele anbinden</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Plugins</translation>
    </message>
    <message>
        <source>See what is installed, and add models of your own</source>
        <translation>Sehen, was installiert ist, und eigene Modelle hinzufügen</translation>
    </message>
    <message>
        <source>No rows to chart.</source>
        <translation>Keine Zeilen für ein Diagramm.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, running mean</source>
        <translation>%1, gleitendes Mittel</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Simulated players</source>
        <translation>Simulierte Spieler</translation>
    </message>
    <message>
        <source>Selected players</source>
        <translation>Ausgewählte Spieler</translation>
    </message>
    <message>
        <source>How players perform</source>
        <translation>Wie Spieler abschneiden</translation>
    </message>
    <message>
        <source>How readers rate</source>
        <translation>Wie Leser bewerten</translation>
    </message>
    <message>
        <source>Share of rows (%)</source>
        <translation>Anteil der Zeilen (%)</translation>
    </message>
    <message>
        <source>How much is known of each player</source>
        <translation>Wie viel über jeden Spieler bekannt ist</translation>
    </message>
    <message>
        <source>How often each task was played</source>
        <translation>Wie oft jede Aufgabe gespielt wurde</translation>
    </message>
    <message>
        <source>How often each item was rated</source>
        <translation>Wie oft jedes Element bewertet wurde</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Prefixes or items</source>
        <translation>Präfixe oder Elemente</translation>
    </message>
    <message>
        <source>Select a player who has rows here, in the table or in a chart.</source>
        <translation>Wählen Sie in der Tabelle oder einem Diagramm einen Spieler aus, der hier Zeilen hat.</translation>
    </message>
    <message>
        <source>Over time: the first %1 of %L2 players</source>
        <translation>Verlauf: die ersten %1 von %L2 Spielern</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Ratings given, in order</source>
        <translation>Abgegebene Bewertungen, der Reihe nach</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>%1: the highest %L2 of %L3</source>
        <translation>%1: die höchsten %L2 von %L3</translation>
    </message>
    <message>
        <source>This book has no passages.</source>
        <translation>Dieses Buch hat keine Abschnitte.</translation>
    </message>
    <message>
        <source>%1, in “%2”</source>
        <translation>%1, in „%2“</translation>
    </message>
    <message>
        <source>Story so far</source>
        <translation>Bisherige Geschichte</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>used</source>
        <translation>verwendet</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Player type</source>
        <translation>Spielertyp</translation>
    </message>
    <message>
        <source>Story so far, by its last passage</source>
        <translation>Bisherige Geschichte, nach letztem Abschnitt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln simulated player(s)</source>
        <translation>
            <numerusform>%Ln simulierter Spieler</numerusform>
            <numerusform>%Ln simulierte Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler</numerusform>
            <numerusform>%Ln Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n of them simulated</source>
        <translation>
            <numerusform>%1, davon %n simuliert</numerusform>
            <numerusform>%1, davon %n simuliert</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no players whom this model could place.</source>
        <translation>Das Projekt hat keine Spieler, die dieses Modell einordnen könnte.</translation>
    </message>
    <message>
        <source>This method gives tasks no factors.</source>
        <translation>Diese Methode gibt Aufgaben keine Faktoren.</translation>
    </message>
    <message>
        <source>This method gives stories no loadings.</source>
        <translation>Diese Methode gibt Geschichten keine Ladungen.</translation>
    </message>
    <message>
        <source>Task factors</source>
        <translation>Aufgabenfaktoren</translation>
    </message>
    <message>
        <source>Loadings</source>
        <translation>Ladungen</translation>
    </message>
    <message>
        <source>%1: the %L2 of %L3 with the most data</source>
        <translation>%1: die %L2 von %L3 mit den meisten Daten</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Factor %1</source>
        <translation>Faktor %1</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>Projection %1 (%2%)</source>
        <translation>Projektion %1 (%2 %)</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>Each type against the average player</source>
        <translation>Jeder Typ im Vergleich zum Durchschnittsspieler</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>The rated passages have no tags or play-style labels that tell them apart.</source>
        <translation>Die bewerteten Abschnitte haben keine Tags oder Stil-Labels, die sie unterscheiden.</translation>
    </message>
    <message>
        <source>Only the passages of a book have tags and play-style labels.</source>
        <translation>Nur die Abschnitte eines Buchs haben Tags und Stil-Labels.</translation>
    </message>
    <message>
        <source>What each type likes more than others do</source>
        <translation>Was jeder Typ mehr mag als andere</translation>
    </message>
    <message>
        <source>Play style or tag</source>
        <translation>Spielstil oder Tag</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korrelation</translation>
    </message>
    <message>
        <source>Predicted rating</source>
        <translation>Vorhergesagte Bewertung</translation>
    </message>
    <message>
        <source>%1 less %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>Difference in predicted rating</source>
        <translation>Differenz der vorhergesagten Bewertung</translation>
    </message>
    <message>
        <source>This model&apos;s method has no such factors.</source>
        <translation>Die Methode dieses Modells hat keine solchen Faktoren.</translation>
    </message>
    <message>
        <source>Train a model by another method.</source>
        <translation>Trainieren Sie ein Modell mit einer anderen Methode.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) (%1%)</source>
        <translation>
            <numerusform>%Ln Spieler (%1 %)</numerusform>
            <numerusform>%Ln Spieler (%1 %)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all simulated</source>
        <translation>%1, alle simuliert</translation>
    </message>
    <message>
        <source>Player types</source>
        <translation>Spielertypen</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Best at</source>
        <translation>Am besten in</translation>
    </message>
    <message>
        <source>Likes most</source>
        <translation>Mag am meisten</translation>
    </message>
    <message>
        <source>Worst at</source>
        <translation>Am schwächsten in</translation>
    </message>
    <message>
        <source>Likes least</source>
        <translation>Mag am wenigsten</translation>
    </message>
    <message>
        <source>Above average</source>
        <translation>Über dem Schnitt</translation>
    </message>
    <message>
        <source>Below average</source>
        <translation>Unter dem Schnitt</translation>
    </message>
    <message>
        <source>Drawn to</source>
        <translation>Bevorzugt</translation>
    </message>
    <message>
        <source>Put off by</source>
        <translation>Meidet</translation>
    </message>
    <message>
        <source>In brackets: the difference from the average player.</source>
        <translation>In Klammern: die Differenz zum Durchschnittsspieler.</translation>
    </message>
    <message>
        <source>The method has no types of its own, so these are clusters of like players.</source>
        <translation>Die Methode hat keine eigenen Typen; dies sind daher Cluster ähnlicher Spieler.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>The first %L1 of %L2. Select fewer, or export the factors.</source>
        <translation>Die ersten %L1 von %L2. Wählen Sie weniger aus, oder exportieren Sie die Faktoren.</translation>
    </message>
    <message>
        <source>[%1, %2)</source>
        <translation>[%1; %2)</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln Aufgabe</numerusform>
            <numerusform>%Ln Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prefix(es)</source>
        <translation>
            <numerusform>%Ln Präfix</numerusform>
            <numerusform>%Ln Präfixe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln Element</numerusform>
            <numerusform>%Ln Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 by %2, of which %3% is missing</source>
        <translation>%1 × %2, davon fehlen %3 %</translation>
    </message>
    <message>
        <source>Simulated player</source>
        <translation>Simulierter Spieler</translation>
    </message>
    <message>
        <source>Only a skill model has this chart.</source>
        <translation>Dieses Diagramm gibt es nur für Fähigkeitsmodelle.</translation>
    </message>
    <message>
        <source>This method has no time factors. The tensor method has.</source>
        <translation>Diese Methode hat keine Zeitfaktoren. Die Tensormethode hat welche.</translation>
    </message>
    <message>
        <source>Time factors</source>
        <translation>Zeitfaktoren</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>This model gives tasks no biases.</source>
        <translation>Dieses Modell gibt Aufgaben keinen Bias.</translation>
    </message>
    <message>
        <source>Task biases</source>
        <translation>Bias der Aufgaben</translation>
    </message>
    <message>
        <source>Bias (higher is easier)</source>
        <translation>Bias (höher ist leichter)</translation>
    </message>
    <message>
        <source>This model gives players no biases.</source>
        <translation>Dieses Modell gibt Spielern keinen Bias.</translation>
    </message>
    <message>
        <source>Player biases</source>
        <translation>Bias der Spieler</translation>
    </message>
    <message>
        <source>Bias (higher does better)</source>
        <translation>Bias (höher ist besser)</translation>
    </message>
    <message>
        <source>Learning curves: observed (solid) and forecast (dashed)</source>
        <translation>Lernkurven: beobachtet (durchgezogen) und prognostiziert (gestrichelt)</translation>
    </message>
    <message>
        <source>Mean performance</source>
        <translation>Mittlere Leistung</translation>
    </message>
    <message>
        <source>Learning curve of %1</source>
        <translation>Lernkurve von %1</translation>
    </message>
    <message numerus="yes">
        <source>Learning curve of %Ln player(s)</source>
        <translation>
            <numerusform>Lernkurve von %Ln Spieler</numerusform>
            <numerusform>Lernkurve von %Ln Spielern</numerusform>
        </translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Forecast from earlier turns</source>
        <translation>Prognose aus früheren Zügen</translation>
    </message>
    <message>
        <source>The project has no turns of this measure.</source>
        <translation>Das Projekt hat keine Züge mit dieser Messgröße.</translation>
    </message>
    <message numerus="yes">
        <source>Stability over %n other seed(s), each on half of the players</source>
        <translation>
            <numerusform>Stabilität über %n anderen Startwert, mit der Hälfte der Spieler</numerusform>
            <numerusform>Stabilität über %n andere Startwerte, jeweils mit der Hälfte der Spieler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stability over %n other seed(s)</source>
        <translation>
            <numerusform>Stabilität über %n anderen Startwert</numerusform>
            <numerusform>Stabilität über %n andere Startwerte</numerusform>
        </translation>
    </message>
    <message>
        <source>stable</source>
        <translation>stabil</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>fraglich</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instabil</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Type or factor</source>
        <translation>Typ oder Faktor</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Each seed</source>
        <translation>Je Startwert</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>Mean match</source>
        <translation>Mittlere Übereinstimmung</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Same players</source>
        <translation>Gleiche Spieler</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Stable means a match of %1 or more and, for a type, a share of %2 of the same players. Some methods turn their factors freely, so types can be stable where factors are not.</source>
        <translation>Stabil heißt: eine Übereinstimmung von mindestens %1 und bei einem Typ ein Anteil von %2 gleicher Spieler. Manche Methoden drehen ihre Faktoren frei; Typen können daher stabil sein, auch wenn die Faktoren es nicht sind.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basislinie</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Typ %1</translation>
    </message>
    <message>
        <source>Spell %1</source>
        <translation>Zauber %1</translation>
    </message>
    <message>
        <source>Mage %1</source>
        <translation>Magier %1</translation>
    </message>
    <message>
        <source>This domain does not hold the rules of a spell game.</source>
        <translation>Diese Domäne enthält nicht die Regeln eines Zauberspiels.</translation>
    </message>
    <message>
        <source>Give its “game” an effectiveness table, hands and maxTurns.</source>
        <translation>Geben Sie unter „game“ eine Tabelle effectiveness sowie hands und maxTurns an.</translation>
    </message>
    <message>
        <source>The numbers of this domain&apos;s game cannot be played.</source>
        <translation>Mit diesen Zahlen ist das Spiel der Domäne nicht spielbar.</translation>
    </message>
    <message>
        <source>Make effort and characterHealth at least 1, seconds above 0, and maxTurns at most %1.</source>
        <translation>Setzen Sie effort und characterHealth auf mindestens 1, seconds über 0 und maxTurns auf höchstens %1.</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>A setting needs a key, a known type and a default within its range.</source>
        <translation>Eine Einstellung braucht einen Schlüssel, einen bekannten Typ und einen Standardwert in ihrem Bereich.</translation>
    </message>
    <message>
        <source>This setting cannot be “%1”.</source>
        <translation>Diese Einstellung kann nicht „%1“ sein.</translation>
    </message>
    <message>
        <source>There is no such setting.</source>
        <translation>Diese Einstellung gibt es nicht.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>Prüfen Sie den Namen und den Ordner.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Choose a file inside it.</source>
        <translation>Wählen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Check that you have permission to read it.</source>
        <translation>Prüfen Sie, ob Sie Leserechte dafür haben.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Teilen Sie sie in kleinere Dateien auf.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Check that the folder exists, can be written to and has room.</source>
        <translation>Prüfen Sie, ob der Ordner existiert, beschreibbar ist und genug Platz hat.</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>it has more cells than the header; put quotation marks around a cell that holds “%1”</source>
        <translation>sie hat mehr Zellen als die Kopfzeile; setzen Sie Zellen, die „%1“ enthalten, in Anführungszeichen</translation>
    </message>
    <message>
        <source>Leave these out and use the other %L1</source>
        <translation>Diese auslassen und die übrigen %L1 verwenden</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be read, so none was used.</source>
        <translation>
            <numerusform>%n Zeile ist nicht lesbar, daher wurde keine verwendet.</numerusform>
            <numerusform>%n Zeilen sind nicht lesbar, daher wurde keine verwendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct or remove what is listed and try again.</source>
        <translation>Korrigieren oder entfernen Sie das Aufgeführte, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The table has a header but no rows with values.</source>
        <translation>Die Tabelle hat eine Kopfzeile, aber keine Zeilen mit Werten.</translation>
    </message>
    <message>
        <source>Add rows below the header, or choose another file.</source>
        <translation>Fügen Sie unter der Kopfzeile Zeilen hinzu, oder wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>the %1 is missing</source>
        <translation>der Wert für %1 fehlt</translation>
    </message>
    <message>
        <source>the %1 is “%2”, but should be %3</source>
        <translation>der Wert für %1 ist „%2“, sollte aber %3 sein</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>The table has no header row, so its columns were taken to be: %1.</source>
        <translation>Die Tabelle hat keine Kopfzeile; als Spalten wurden daher angenommen: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) with no value, starting here.</source>
        <translation>
            <numerusform>%n Zeile ohne Wert wurde hier ausgelassen.</numerusform>
            <numerusform>%n Zeilen ohne Wert wurden ausgelassen, die erste hier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) that cannot be read.</source>
        <translation>
            <numerusform>%n unlesbare Zeile wurde ausgelassen.</numerusform>
            <numerusform>%n unlesbare Zeilen wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>line %1: the %2 is “%3”, whose mark could be for decimals or thousands.</source>
        <translation>Zeile %1: Der Wert für %2 ist „%3“; das Zeichen darin könnte Dezimalstellen oder Tausender abtrennen.</translation>
    </message>
    <message>
        <source>Save the numbers with decimal points and without marks for thousands.</source>
        <translation>Speichern Sie die Zahlen mit Dezimalpunkt und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>A point marks decimals, so it is %1</source>
        <translation>Der Punkt ist das Dezimalzeichen, also %1</translation>
    </message>
    <message>
        <source>A comma marks decimals, so it is %1</source>
        <translation>Das Komma ist das Dezimalzeichen, also %1</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>eine ganze Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>a number, or a date such as 2024-03-31 18:30:00</source>
        <translation>eine Zahl oder ein Datum wie 2024-03-31 18:30:00</translation>
    </message>
    <message>
        <source>line %1: the %2 is “%3”, which could start with the day or with the month.</source>
        <translation>Zeile %1: Der Wert für %2 ist „%3“ und könnte mit dem Tag oder dem Monat beginnen.</translation>
    </message>
    <message>
        <source>Save the dates with the year first, such as 2024-03-31.</source>
        <translation>Speichern Sie Datumsangaben mit dem Jahr zuerst, etwa 2024-03-31.</translation>
    </message>
    <message>
        <source>The day comes first</source>
        <translation>Der Tag steht zuerst</translation>
    </message>
    <message>
        <source>The month comes first</source>
        <translation>Der Monat steht zuerst</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>ja oder nein</translation>
    </message>
    <message>
        <source>The %1 is in column “%2”, which starts with “%3”</source>
        <translation>%1 steht in der Spalte „%2“, die mit „%3“ beginnt</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Give the table a header row that names these columns: %1.</source>
        <translation>Geben Sie der Tabelle eine Kopfzeile, die diese Spalten nennt: %1.</translation>
    </message>
    <message>
        <source>It may also have: %1.</source>
        <translation>Außerdem möglich: %1.</translation>
    </message>
    <message>
        <source>The table has no column named %1. This row holds: %2</source>
        <translation>Die Tabelle hat keine Spalte namens %1. Diese Zeile enthält: %2</translation>
    </message>
    <message>
        <source>The table has no header row, and it is not plain which column is the %1. This row holds: %2</source>
        <translation>Die Tabelle hat keine Kopfzeile, und es ist unklar, welche Spalte für %1 steht. Diese Zeile enthält: %2</translation>
    </message>
    <message>
        <source>This does not say which column holds what.</source>
        <translation>Daraus geht nicht hervor, welche Spalte was enthält.</translation>
    </message>
    <message>
        <source>Write PART=COLUMN, where the part is one of: %1.</source>
        <translation>Schreiben Sie PART=COLUMN, wobei PART eines davon ist: %1.</translation>
    </message>
    <message>
        <source>More than one column is named %1.</source>
        <translation>Mehrere Spalten heißen %1.</translation>
    </message>
    <message>
        <source>Rename or remove all but the one to be used.</source>
        <translation>Benennen Sie alle außer der gewünschten um, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>More than one column could be the %1: %2.</source>
        <translation>Mehrere Spalten könnten für %1 stehen: %2.</translation>
    </message>
    <message>
        <source>Name the one to be used “%1”.</source>
        <translation>Nennen Sie die gewünschte „%1“.</translation>
    </message>
    <message>
        <source>it is not a whole JSON object</source>
        <translation>sie ist kein vollständiges JSON-Objekt</translation>
    </message>
    <message>
        <source>The lines have more than the limit of %L1 different keys.</source>
        <translation>Die Zeilen überschreiten die Grenze von %L1 verschiedenen Schlüsseln.</translation>
    </message>
    <message>
        <source>Give each line the same keys, such as player, item and rating.</source>
        <translation>Geben Sie jeder Zeile dieselben Schlüssel, etwa player, item und rating.</translation>
    </message>
    <message>
        <source>a quotation mark is opened and never closed</source>
        <translation>ein Anführungszeichen wird geöffnet, aber nie geschlossen</translation>
    </message>
    <message>
        <source>This is one JSON document, not a table.</source>
        <translation>Das ist ein einzelnes JSON-Dokument, keine Tabelle.</translation>
    </message>
    <message>
        <source>Save it as JSON Lines, with an object on each line, or as CSV.</source>
        <translation>Speichern Sie es als JSON Lines mit einem Objekt je Zeile oder als CSV.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %L1 rows.</source>
        <translation>Die Tabelle überschreitet die Grenze von %L1 Zeilen.</translation>
    </message>
    <message>
        <source>This row is longer than the limit of %L1 characters.</source>
        <translation>Diese Zeile überschreitet die Grenze von %L1 Zeichen.</translation>
    </message>
    <message>
        <source>Check that this is a table, with a line for each row.</source>
        <translation>Prüfen Sie, ob dies eine Tabelle mit einer Zeile je Datensatz ist.</translation>
    </message>
    <message>
        <source>The file changed or went away while it was being read.</source>
        <translation>Die Datei wurde während des Lesens geändert oder entfernt.</translation>
    </message>
    <message>
        <source>Wait until the program that writes it is done, or use a copy.</source>
        <translation>Warten Sie, bis das schreibende Programm fertig ist, oder verwenden Sie eine Kopie.</translation>
    </message>
    <message>
        <source>Or run the command again with an option from above.</source>
        <translation>Oder wiederholen Sie den Befehl mit einer der obigen Optionen.</translation>
    </message>
    <message>
        <source>Write PART=COLUMN, such as player=user_id.</source>
        <translation>Schreiben Sie PART=COLUMN, etwa player=user_id.</translation>
    </message>
    <message>
        <source>Read the sheet “%1”</source>
        <translation>Blatt „%1“ lesen</translation>
    </message>
    <message>
        <source>More than one sheet could hold the table: %1.</source>
        <translation>Mehrere Blätter könnten die Tabelle enthalten: %1.</translation>
    </message>
    <message>
        <source>Save the one that you want as a file of its own.</source>
        <translation>Speichern Sie das gewünschte als eigene Datei.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>This is a PDF, not a text file.</source>
        <translation>Das ist ein PDF, keine Textdatei.</translation>
    </message>
    <message>
        <source>This is an office document or a zip archive, not a text file.</source>
        <translation>Das ist ein Office-Dokument oder ein ZIP-Archiv, keine Textdatei.</translation>
    </message>
    <message>
        <source>This is a project or another database, not a text file.</source>
        <translation>Das ist ein Projekt oder eine andere Datenbank, keine Textdatei.</translation>
    </message>
    <message>
        <source>This is a picture, not a text file.</source>
        <translation>Das ist ein Bild, keine Textdatei.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Check that it was saved, or choose another file.</source>
        <translation>Prüfen Sie, ob sie gespeichert wurde, oder wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>There is no encoding of this name.</source>
        <translation>Es gibt keine Kodierung dieses Namens.</translation>
    </message>
    <message>
        <source>Give one such as UTF-8, windows-1250 or Shift_JIS.</source>
        <translation>Geben Sie etwa UTF-8, windows-1250 oder Shift_JIS an.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Das ist keine Textdatei.</translation>
    </message>
    <message>
        <source>Save a book as plain text or Twee, and a table as CSV or as xlsx without a password.</source>
        <translation>Speichern Sie ein Buch als reinen Text oder Twee, eine Tabelle als CSV oder als xlsx ohne Passwort.</translation>
    </message>
    <message>
        <source>This is an office document or a zip archive, but not an xlsx workbook.</source>
        <translation>Das ist ein Office-Dokument oder ein ZIP-Archiv, aber keine xlsx-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Save the table as xlsx or CSV, or unpack it first.</source>
        <translation>Speichern Sie die Tabelle als xlsx oder CSV, oder entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”.</source>
        <translation>Die Arbeitsmappe hat kein Blatt „%1“.</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %1 sheets.</source>
        <translation>Die Arbeitsmappe überschreitet die Grenze von %1 Blättern.</translation>
    </message>
    <message>
        <source>Name one of its sheets: %1.</source>
        <translation>Nennen Sie eines ihrer Blätter: %1.</translation>
    </message>
    <message>
        <source>Unpacked, the workbook&apos;s part “%1” is larger than the limit of %2 MiB.</source>
        <translation>Entpackt überschreitet der Teil „%1“ der Arbeitsmappe die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>Save the sheet as CSV.</source>
        <translation>Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>The workbook is truncated or damaged.</source>
        <translation>Die Arbeitsmappe ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet program and save it again, as xlsx or CSV.</source>
        <translation>Öffnen Sie sie in einer Tabellenkalkulation, und speichern Sie sie erneut als xlsx oder CSV.</translation>
    </message>
    <message>
        <source>There is no passage named “%1”.</source>
        <translation>Es gibt keinen Abschnitt namens „%1“.</translation>
    </message>
    <message>
        <source>Correct the name among the required or forbidden passages.</source>
        <translation>Korrigieren Sie den Namen bei den erforderlichen oder verbotenen Abschnitten.</translation>
    </message>
    <message>
        <source>No story fits the limits.</source>
        <translation>Keine Geschichte hält die Grenzen ein.</translation>
    </message>
    <message>
        <source>Allow other lengths, or require and forbid fewer passages. The tags %1 and %2 count too.</source>
        <translation>Erlauben Sie andere Längen, oder fordern und verbieten Sie weniger Abschnitte. Auch die Tags %1 und %2 zählen.</translation>
    </message>
    <message>
        <source>There is no story to tell: no open path leads from a start to an ending.</source>
        <translation>Es gibt keine Geschichte zu erzählen: Kein offener Pfad führt von einem Anfang zu einem Ende.</translation>
    </message>
    <message>
        <source>Mend the broken links and conditions, or add a passage without choices for stories to end on.</source>
        <translation>Korrigieren Sie die defekten Verweise und Bedingungen, oder fügen Sie als Ende einen Abschnitt ohne Wahlmöglichkeiten hinzu.</translation>
    </message>
    <message>
        <source>It is a matrix with a row for each player</source>
        <translation>Es ist eine Matrix mit einer Zeile je Spieler</translation>
    </message>
    <message>
        <source>It is a matrix with a column for each player</source>
        <translation>Es ist eine Matrix mit einer Spalte je Spieler</translation>
    </message>
    <message>
        <source>These rows are about a book, and the project has none.</source>
        <translation>Diese Zeilen beziehen sich auf ein Buch, aber das Projekt hat keines.</translation>
    </message>
    <message>
        <source>Import the book first.</source>
        <translation>Importieren Sie zuerst das Buch.</translation>
    </message>
    <message>
        <source>the project has no book “%1”; it has: %2</source>
        <translation>das Projekt hat kein Buch „%1“; vorhanden sind: %2</translation>
    </message>
    <message>
        <source>No story of “%1” comes to “%2” this way.</source>
        <translation>Keine Geschichte in „%1“ gelangt auf diesem Weg zu „%2“.</translation>
    </message>
    <message>
        <source>Such rows were kept. A prefix should name every passage from the start on.</source>
        <translation>Solche Zeilen wurden beibehalten. Ein Präfix sollte jeden Abschnitt von Anfang an nennen.</translation>
    </message>
    <message>
        <source>“%1” has no passage “%2”</source>
        <translation>„%1“ hat keinen Abschnitt „%2“</translation>
    </message>
    <message>
        <source>“%1” promised more, but this reader has read every story that way.</source>
        <translation>„%1“ versprach mehr, aber dieser Leser hat dort schon alle Geschichten gelesen.</translation>
    </message>
    <message>
        <source>“%1” promised more, but that story goes round in circles.</source>
        <translation>„%1“ versprach mehr, aber diese Geschichte dreht sich im Kreis.</translation>
    </message>
    <message>
        <source>It was no worse than “%1”: both promised %2.</source>
        <translation>Dieser Weg war nicht schlechter als „%1“: Beide versprachen %2.</translation>
    </message>
    <message>
        <source>It led to the best story: %1, against %2 by way of “%3”.</source>
        <translation>Dieser Weg führte zur besten Geschichte: %1 gegenüber %2 über „%3“.</translation>
    </message>
    <message>
        <source>It was drawn at random, whatever the reader likes.</source>
        <translation>Dieser Weg wurde ausgelost, unabhängig vom Geschmack des Lesers.</translation>
    </message>
    <message>
        <source>The reader chose it.</source>
        <translation>Der Leser hat diesen Weg gewählt.</translation>
    </message>
    <message>
        <source>It is the only opening.</source>
        <translation>Das ist der einzige Anfang.</translation>
    </message>
    <message>
        <source>It was the only way on.</source>
        <translation>Nur hier ging es weiter.</translation>
    </message>
    <message>
        <source>The reader chose it. It was ranked %1 of %2.</source>
        <translation>Der Leser hat diesen Weg gewählt. Er lag auf Platz %1 von %2.</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>geheim</translation>
    </message>
    <message>
        <source>already read</source>
        <translation>schon gelesen</translation>
    </message>
    <message>
        <source>goes round again</source>
        <translation>führt im Kreis</translation>
    </message>
    <message>
        <source>The project has no ratings to learn from.</source>
        <translation>Das Projekt hat keine Bewertungen, aus denen gelernt werden kann.</translation>
    </message>
    <message>
        <source>Import ratings first.</source>
        <translation>Importieren Sie zuerst Bewertungen.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Ratings lie between %1 and %2, except for: %3.</source>
        <translation>Die Bewertungen liegen zwischen %1 und %2, außer: %3.</translation>
    </message>
    <message>
        <source>They widen the scale of every model. If they are slips, remove this table from the project, correct it and import it again.</source>
        <translation>Sie erweitern die Skala jedes Modells. Falls es Versehen sind, entfernen Sie diese Tabelle aus dem Projekt, korrigieren Sie sie, und importieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This format cannot be imported.</source>
        <translation>Dieses Format kann nicht importiert werden.</translation>
    </message>
    <message>
        <source>This format cannot be exported.</source>
        <translation>Dieses Format kann nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Not every query got one finite prediction.</source>
        <translation>Nicht jede Anfrage erhielt genau eine endliche Vorhersage.</translation>
    </message>
    <message>
        <source>Also answer for players without a history, and for what training did not meet.</source>
        <translation>Antworten Sie auch für Spieler ohne Verlauf und für alles, was im Training nicht vorkam.</translation>
    </message>
    <message>
        <source>The backend threw an exception: %1</source>
        <translation>Das Backend hat eine Ausnahme ausgelöst: %1</translation>
    </message>
    <message>
        <source>The same data, settings and seed gave two different models.</source>
        <translation>Dieselben Daten und Einstellungen ergaben mit demselben Startwert zwei verschiedene Modelle.</translation>
    </message>
    <message>
        <source>Draw all random numbers from the seed, and keep clocks out of the model.</source>
        <translation>Leiten Sie alle Zufallszahlen vom Startwert ab, und halten Sie Uhrzeiten aus dem Modell heraus.</translation>
    </message>
    <message>
        <source>The model is not the same after it is saved and loaded.</source>
        <translation>Das Modell ist nach dem Speichern und Laden nicht mehr dasselbe.</translation>
    </message>
    <message>
        <source>Save all that predictions depend on.</source>
        <translation>Speichern Sie alles, wovon Vorhersagen abhängen.</translation>
    </message>
    <message>
        <source>A saved model that was cut short was loaded.</source>
        <translation>Ein unvollständig gespeichertes Modell wurde geladen.</translation>
    </message>
    <message>
        <source>Refuse damaged bytes.</source>
        <translation>Weisen Sie beschädigte Daten zurück.</translation>
    </message>
    <message>
        <source>A player whose history is all high is not predicted above one whose history is all low.</source>
        <translation>Ein Spieler mit lauter hohen Werten im Verlauf erhält keine höhere Vorhersage als einer mit lauter niedrigen.</translation>
    </message>
    <message>
        <source>Work out a player’s state from their history, and predict from it.</source>
        <translation>Ermitteln Sie den Zustand eines Spielers aus seinem Verlauf, und leiten Sie daraus die Vorhersage ab.</translation>
    </message>
    <message>
        <source>Folding in one player changed the model for others.</source>
        <translation>Das Einrechnen eines Spielers hat das Modell für andere verändert.</translation>
    </message>
    <message>
        <source>Keep what is known of a player in their state.</source>
        <translation>Speichern Sie das Wissen über einen Spieler in seinem Zustand.</translation>
    </message>
    <message>
        <source>Several threads at once got other predictions than one alone.</source>
        <translation>Mehrere gleichzeitige Threads erhielten andere Vorhersagen als ein einzelner.</translation>
    </message>
    <message>
        <source>Change nothing in a model once it is trained.</source>
        <translation>Ändern Sie an einem trainierten Modell nichts mehr.</translation>
    </message>
    <message>
        <source>Training went on although it was cancelled.</source>
        <translation>Das Training lief trotz Abbruch weiter.</translation>
    </message>
    <message>
        <source>Report progress now and then, and stop when the answer is no.</source>
        <translation>Melden Sie ab und zu den Fortschritt, und hören Sie auf, wenn die Antwort Nein lautet.</translation>
    </message>
    <message>
        <source>A single row</source>
        <translation>Eine einzige Zeile</translation>
    </message>
    <message>
        <source>A single player</source>
        <translation>Ein einziger Spieler</translation>
    </message>
    <message>
        <source>One row for each player</source>
        <translation>Eine Zeile je Spieler</translation>
    </message>
    <message>
        <source>All values the same</source>
        <translation>Alle Werte gleich</translation>
    </message>
    <message>
        <source>All values zero</source>
        <translation>Alle Werte null</translation>
    </message>
    <message>
        <source>Huge values of either sign</source>
        <translation>Riesige Werte beider Vorzeichen</translation>
    </message>
    <message>
        <source>Tiny values</source>
        <translation>Winzige Werte</translation>
    </message>
    <message>
        <source>Trains, and answers every query</source>
        <translation>Trainiert und beantwortet jede Anfrage</translation>
    </message>
    <message>
        <source>The same seed gives the same model</source>
        <translation>Derselbe Startwert ergibt dasselbe Modell</translation>
    </message>
    <message>
        <source>Saving and loading keep the model</source>
        <translation>Speichern und Laden erhalten das Modell</translation>
    </message>
    <message>
        <source>Learns a new player without retraining</source>
        <translation>Lernt einen neuen Spieler ohne neues Training</translation>
    </message>
    <message>
        <source>Its answers agree with each other</source>
        <translation>Seine Antworten passen zueinander</translation>
    </message>
    <message>
        <source>Serves several threads at once</source>
        <translation>Bedient mehrere Threads gleichzeitig</translation>
    </message>
    <message>
        <source>Training can be cancelled</source>
        <translation>Das Training lässt sich abbrechen</translation>
    </message>
    <message>
        <source>Learns from degenerate data, or says why not</source>
        <translation>Lernt aus entarteten Daten oder sagt, warum nicht</translation>
    </message>
    <message>
        <source>It failed the first check, which the others depend on.</source>
        <translation>Die erste Prüfung, von der die anderen abhängen, wurde nicht bestanden.</translation>
    </message>
    <message>
        <source>All %1 checks passed.</source>
        <translation>Alle %1 Prüfungen bestanden.</translation>
    </message>
    <message>
        <source>%1 of %2 checks failed.</source>
        <translation>%1 von %2 Prüfungen nicht bestanden.</translation>
    </message>
    <message>
        <source>A story gets another rating in a search, or in other company, than by itself.</source>
        <translation>Eine Geschichte erhält in einer Suche oder zusammen mit anderen eine andere Bewertung als allein.</translation>
    </message>
    <message>
        <source>A reader’s mixture needs one share for each type, and they must add up to 1.</source>
        <translation>Die Mischung eines Lesers braucht einen Anteil je Typ, und die Anteile müssen zusammen 1 ergeben.</translation>
    </message>
    <message>
        <source>A story has another number of loadings than a reader has factors.</source>
        <translation>Die Zahl der Ladungen einer Geschichte weicht von der Zahl der Faktoren eines Lesers ab.</translation>
    </message>
    <message>
        <source>A forecast changes with the attempts that come after it.</source>
        <translation>Eine Prognose ändert sich mit den Versuchen, die auf sie folgen.</translation>
    </message>
    <message>
        <source>Two players have different numbers of factors.</source>
        <translation>Zwei Spieler haben unterschiedlich viele Faktoren.</translation>
    </message>
    <message>
        <source>The correlation of errors is not between 0 and 1.</source>
        <translation>Die Korrelation der Fehler liegt nicht zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>Training gave neither a model nor an error.</source>
        <translation>Das Training lieferte weder ein Modell noch einen Fehler.</translation>
    </message>
    <message>
        <source>This is not a Plotloom plugin: it names no id and kind.</source>
        <translation>Das ist kein Plotloom-Plugin: Es nennt weder ID noch Art.</translation>
    </message>
    <message>
        <source>Remove it from the plugin folder.</source>
        <translation>Entfernen Sie es aus dem Plugin-Ordner.</translation>
    </message>
    <message>
        <source>The plugin was built for the interface %1, not %2.</source>
        <translation>Das Plugin wurde für die Schnittstelle %1 gebaut, nicht für %2.</translation>
    </message>
    <message>
        <source>Build it again for this version of Plotloom.</source>
        <translation>Bauen Sie es für diese Version von Plotloom neu.</translation>
    </message>
    <message>
        <source>Correct the plugin&apos;s metadata.</source>
        <translation>Korrigieren Sie die Metadaten des Plugins.</translation>
    </message>
    <message>
        <source>This file is no longer there.</source>
        <translation>Diese Datei ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>Put it back, or add the program again from where it is now.</source>
        <translation>Legen Sie sie zurück, oder fügen Sie das Programm von seinem neuen Ort aus erneut hinzu.</translation>
    </message>
    <message>
        <source>No backend has this id.</source>
        <translation>Kein Backend hat diese ID.</translation>
    </message>
    <message>
        <source>There is no such program.</source>
        <translation>Dieses Programm gibt es nicht.</translation>
    </message>
    <message>
        <source>Give its path, or a name that is on the PATH.</source>
        <translation>Geben Sie seinen Pfad an oder einen Namen, der im PATH liegt.</translation>
    </message>
    <message>
        <source>Patience in seconds</source>
        <translation>Wartezeit in Sekunden</translation>
    </message>
    <message>
        <source>The program is stopped when it has neither answered nor reported progress for so many seconds.</source>
        <translation>Das Programm wird beendet, wenn es so viele Sekunden lang weder geantwortet noch Fortschritt gemeldet hat.</translation>
    </message>
    <message>
        <source>A backend needs a kind, “stories” or “skills”, and an id of up to 40 small letters, digits, - and _.</source>
        <translation>Ein Backend braucht eine Art, „stories“ oder „skills“, und eine ID aus bis zu 40 Kleinbuchstaben, Ziffern, - und _.</translation>
    </message>
    <message>
        <source>Correct the program and add it again.</source>
        <translation>Korrigieren Sie das Programm, und fügen Sie es erneut hinzu.</translation>
    </message>
    <message>
        <source>A plugin already has this id.</source>
        <translation>Ein Plugin hat bereits diese ID.</translation>
    </message>
    <message>
        <source>Give the program another id.</source>
        <translation>Geben Sie dem Programm eine andere ID.</translation>
    </message>
    <message>
        <source>No program is registered under this id.</source>
        <translation>Unter dieser ID ist kein Programm registriert.</translation>
    </message>
    <message>
        <source>A native plugin is removed by deleting its file.</source>
        <translation>Ein natives Plugin entfernen Sie, indem Sie seine Datei löschen.</translation>
    </message>
    <message>
        <source>This registration of a program is damaged.</source>
        <translation>Diese Registrierung eines Programms ist beschädigt.</translation>
    </message>
    <message>
        <source>Remove it, or add the program again.</source>
        <translation>Entfernen Sie sie, oder fügen Sie das Programm erneut hinzu.</translation>
    </message>
    <message>
        <source>This is not a plugin. Qt says: “%1”.</source>
        <translation>Das ist kein Plugin. Qt meldet: „%1“.</translation>
    </message>
    <message>
        <source>%1 already has the id “%2”.</source>
        <translation>%1 hat bereits die ID „%2“.</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>Entfernen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>No such plugin of the kind “%1” is installed.</source>
        <translation>Ein solches Plugin der Art „%1“ ist nicht installiert.</translation>
    </message>
    <message>
        <source>Check the plugin folder, %1.</source>
        <translation>Prüfen Sie den Plugin-Ordner %1.</translation>
    </message>
    <message>
        <source>The plugin cannot be loaded: %1</source>
        <translation>Das Plugin kann nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>A chart cannot be written as this kind of file.</source>
        <translation>Ein Diagramm kann nicht in diesem Dateityp gespeichert werden.</translation>
    </message>
    <message>
        <source>End the name in .png, .svg, .pdf or .csv.</source>
        <translation>Verwenden Sie die Endung .png, .svg, .pdf oder .csv.</translation>
    </message>
    <message>
        <source>The chart cannot be drawn: %1.</source>
        <translation>Das Diagramm kann nicht gezeichnet werden: %1.</translation>
    </message>
    <message>
        <source>Check that fonts are installed and that there is memory to spare.</source>
        <translation>Prüfen Sie, ob Schriften installiert sind und genug Arbeitsspeicher frei ist.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Untergrenze</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Obergrenze</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>Interval: %1 to %2</source>
        <translation>Intervall: %1 bis %2</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>%1 by %2 and %3</source>
        <translation>%1 nach %2 und %3</translation>
    </message>
    <message>
        <source>This is the start of the data. The chart&apos;s CSV export has all of it.</source>
        <translation>Dies ist der Anfang der Daten. Der CSV-Export des Diagramms enthält alle.</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>Die Zahlen</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this translation&apos;s language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>%1 margin</source>
        <translation>%1 Fehlerspanne</translation>
    </message>
    <message>
        <source>A table cannot be written as this kind of file.</source>
        <translation>Eine Tabelle kann nicht in diesem Dateityp gespeichert werden.</translation>
    </message>
    <message>
        <source>End the name in .md, .tex, .csv, .tsv, .html or .txt.</source>
        <translation>Verwenden Sie die Endung .md, .tex, .csv, .tsv, .html oder .txt.</translation>
    </message>
    <message>
        <source>Rising challenge</source>
        <translation>Steigende Schwierigkeit</translation>
    </message>
    <message>
        <source>Dramatic arc</source>
        <translation>Spannungsbogen</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Dip then mastery</source>
        <translation>Tief, dann Können</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Stufig</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>the position is %1, but should be from 0 to 1</source>
        <translation>die Position ist %1, sollte aber zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>the segment is “%1”, but should be straight, step or smooth</source>
        <translation>das Segment ist „%1“, sollte aber straight, step oder smooth sein</translation>
    </message>
    <message>
        <source>Or lay it out as Unreal&apos;s curve tables are, with times in the first row.</source>
        <translation>Oder bauen Sie sie wie eine Kurventabelle von Unreal auf, mit Zeiten in der ersten Zeile.</translation>
    </message>
    <message>
        <source>Give each curve a name, then a number under each time.</source>
        <translation>Geben Sie jeder Kurve einen Namen und dann unter jeder Zeit eine Zahl.</translation>
    </message>
    <message>
        <source>This row is not a curve&apos;s name followed by its values.</source>
        <translation>Diese Zeile besteht nicht aus dem Namen einer Kurve und ihren Werten.</translation>
    </message>
    <message>
        <source>This row has more values than the first row has times.</source>
        <translation>Diese Zeile hat mehr Werte, als die erste Zeile Zeiten hat.</translation>
    </message>
    <message>
        <source>A time stands more than once in this row.</source>
        <translation>Eine Zeit kommt in dieser Zeile mehrfach vor.</translation>
    </message>
    <message>
        <source>Keep one column for each time.</source>
        <translation>Behalten Sie eine Spalte je Zeit.</translation>
    </message>
    <message>
        <source>The times from %1 to %2 were stretched over the whole mission.</source>
        <translation>Die Zeiten von %1 bis %2 wurden auf die ganze Mission gestreckt.</translation>
    </message>
    <message>
        <source>“%1” has no value at some times.</source>
        <translation>„%1“ hat zu manchen Zeiten keinen Wert.</translation>
    </message>
    <message>
        <source>The table has a row of times but no curves.</source>
        <translation>Die Tabelle hat eine Zeile mit Zeiten, aber keine Kurven.</translation>
    </message>
    <message>
        <source>Add a row for each curve below it.</source>
        <translation>Fügen Sie darunter eine Zeile je Kurve hinzu.</translation>
    </message>
    <message>
        <source>The file is past the limit of %1 curves, or of %2 points on one.</source>
        <translation>Die Datei überschreitet die Grenze von %1 Kurven oder %2 Punkten je Kurve.</translation>
    </message>
    <message>
        <source>Keep only the curves that you need, and the points where they bend.</source>
        <translation>Behalten Sie nur die nötigen Kurven und die Punkte, an denen sie die Richtung ändern.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Verwenden Sie eines davon: %1.</translation>
    </message>
    <message>
        <source>This should be lines of “key: value”, with keys from: %1.</source>
        <translation>Hier werden Zeilen der Form „Schlüssel: Wert“ erwartet, mit diesen Schlüsseln: %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>„%1“ hat hier keine Bedeutung.</translation>
    </message>
    <message>
        <source>There are %L1 of these, and the limit is %L2.</source>
        <translation>Davon gibt es %L1; die Grenze ist %L2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>This needs a name before its colon.</source>
        <translation>Vor dem Doppelpunkt fehlt ein Name.</translation>
    </message>
    <message>
        <source>This should be plain text. Put quotation marks round a text that starts with a brace or holds a colon.</source>
        <translation>Hier wird einfacher Text erwartet. Setzen Sie Text, der mit einer geschweiften Klammer beginnt oder einen Doppelpunkt enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This should be a number from %1 to %2, with a point for decimals.</source>
        <translation>Hier wird eine Zahl von %1 bis %2 erwartet, mit Punkt als Dezimalzeichen.</translation>
    </message>
    <message>
        <source>This should be a whole number from %1 to %2.</source>
        <translation>Hier wird eine ganze Zahl von %1 bis %2 erwartet.</translation>
    </message>
    <message>
        <source>This should be the lowest and the highest value, such as [0, 2].</source>
        <translation>Hier werden der niedrigste und der höchste Wert erwartet, etwa [0, 2].</translation>
    </message>
    <message>
        <source>new task</source>
        <translation>neue Aufgabe</translation>
    </message>
    <message>
        <source>new tasks</source>
        <translation>neue Aufgaben</translation>
    </message>
    <message>
        <source>new challenge</source>
        <translation>neue Herausforderung</translation>
    </message>
    <message>
        <source>a stranger</source>
        <translation>eine Fremde</translation>
    </message>
    <message>
        <source>a new place</source>
        <translation>ein neuer Ort</translation>
    </message>
    <message>
        <source>a new item</source>
        <translation>ein neuer Gegenstand</translation>
    </message>
    <message>
        <source>You stop to talk with %1.</source>
        <translation>Unterwegs spricht %1 Sie an.</translation>
    </message>
    <message>
        <source>Next come %1.</source>
        <translation>Als Nächstes kommen %1.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Challenge shapes</source>
        <translation>Herausforderungsformen</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Gegenstände</translation>
    </message>
    <message>
        <source>Facts at the start</source>
        <translation>Fakten zu Beginn</translation>
    </message>
    <message>
        <source>Story events</source>
        <translation>Handlungsereignisse</translation>
    </message>
    <message>
        <source>Required events</source>
        <translation>Pflichtereignisse</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>Grammatik</translation>
    </message>
    <message>
        <source>Challenge shape</source>
        <translation>Herausforderungsform</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Fact at the start</source>
        <translation>Fakt zu Beginn</translation>
    </message>
    <message>
        <source>Story event</source>
        <translation>Handlungsereignis</translation>
    </message>
    <message>
        <source>Story event that leads to a challenge</source>
        <translation>Handlungsereignis, das zu einer Herausforderung führt</translation>
    </message>
    <message>
        <source>Required event</source>
        <translation>Pflichtereignis</translation>
    </message>
    <message>
        <source>Wanted or unwanted pattern</source>
        <translation>Erwünschtes oder unerwünschtes Muster</translation>
    </message>
    <message>
        <source>Nothing can be added while the text&apos;s layout is broken.</source>
        <translation>Solange der Aufbau des Texts fehlerhaft ist, kann nichts hinzugefügt werden.</translation>
    </message>
    <message>
        <source>Correct the error that is listed first.</source>
        <translation>Korrigieren Sie den zuerst aufgeführten Fehler.</translation>
    </message>
    <message>
        <source>This section is laid out in a way that nothing can be added to.</source>
        <translation>Dieser Teil ist so aufgebaut, dass nichts hinzugefügt werden kann.</translation>
    </message>
    <message>
        <source>Give each of its entries a line of its own, or type the new one.</source>
        <translation>Geben Sie jedem Eintrag eine eigene Zeile, oder tippen Sie den neuen selbst ein.</translation>
    </message>
    <message>
        <source>A domain needs “tasks”: the ids that play logs use.</source>
        <translation>Eine Domäne braucht „tasks“: die IDs, die Spielprotokolle verwenden.</translation>
    </message>
    <message>
        <source>Tasks times levels may come to at most %L1.</source>
        <translation>Aufgaben mal Stufen darf höchstens %L1 ergeben.</translation>
    </message>
    <message>
        <source>There is no task “%1”.</source>
        <translation>Es gibt keine Aufgabe „%1“.</translation>
    </message>
    <message>
        <source>There is no level “%1”.</source>
        <translation>Es gibt keine Stufe „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>This is too low to fill a challenge of %1 from %n task(s).</source>
        <translation>
            <numerusform>Das ist zu niedrig, um eine Herausforderung der Größe %1 aus %n Aufgabe zu füllen.</numerusform>
            <numerusform>Das ist zu niedrig, um eine Herausforderung der Größe %1 aus %n Aufgaben zu füllen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A domain needs “challenges”: at least one shape, such as “battle: {size: 4}”.</source>
        <translation>Eine Domäne braucht „challenges“: mindestens eine Form, etwa „battle: {size: 4}“.</translation>
    </message>
    <message>
        <source>A domain needs “performance”: its lowest and highest, such as [0, 2].</source>
        <translation>Eine Domäne braucht „performance“: den niedrigsten und höchsten Wert, etwa [0, 2].</translation>
    </message>
    <message>
        <source>A domain needs a “name”.</source>
        <translation>Eine Domäne braucht einen Namen unter „name“.</translation>
    </message>
    <message>
        <source>This is not a domain, which is YAML: lines of “key: value”, such as “name: my-game”.</source>
        <translation>Das ist keine Domäne. Sie besteht aus YAML: Zeilen der Form „Schlüssel: Wert“, etwa „name: my-game“.</translation>
    </message>
    <message>
        <source>Correct what is listed and try again.</source>
        <translation>Korrigieren Sie das Aufgeführte, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Nothing makes “%1” true: it is in neither “start” nor any event&apos;s “effects”.</source>
        <translation>Nichts macht „%1“ wahr: Es steht weder in „start“ noch in den „effects“ eines Ereignisses.</translation>
    </message>
    <message>
        <source>“%1” should be one word of letters, digits and hyphens, other than “any” and “not”.</source>
        <translation>„%1“ sollte ein Wort aus Buchstaben, Ziffern und Bindestrichen sein, aber nicht „any“ oder „not“.</translation>
    </message>
    <message>
        <source>No character, place or item is of the type “%1”.</source>
        <translation>Keine Figur, kein Ort und kein Gegenstand hat den Typ „%1“.</translation>
    </message>
    <message>
        <source>No event has the id or tag “%1”.</source>
        <translation>Kein Ereignis hat die ID oder das Tag „%1“.</translation>
    </message>
    <message>
        <source>A fact is about at most %1 things. Separate facts with commas, between square brackets.</source>
        <translation>Ein Fakt betrifft höchstens %1 Dinge. Trennen Sie Fakten durch Kommas, in eckigen Klammern.</translation>
    </message>
    <message>
        <source>“%1” is neither a role here nor a character, place or item.</source>
        <translation>„%1“ ist hier weder eine Rolle noch eine Figur, ein Ort oder ein Gegenstand.</translation>
    </message>
    <message>
        <source>“any” can stand only after “not”. Use a role instead.</source>
        <translation>„any“ darf nur nach „not“ stehen. Verwenden Sie stattdessen eine Rolle.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is about %n thing(s) on line %2, and must be everywhere.</source>
        <translation>
            <numerusform>„%1“ betrifft in Zeile %2 %n Ding, und das muss überall so sein.</numerusform>
            <numerusform>„%1“ betrifft in Zeile %2 %n Dinge, und das muss überall so sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>{%1} is filled by the challenge, so no role can have that name.</source>
        <translation>{%1} wird von der Herausforderung gefüllt; keine Rolle darf daher so heißen.</translation>
    </message>
    <message>
        <source>{%1} can be filled only in an event that “leadsTo” a challenge.</source>
        <translation>{%1} kann nur in einem Ereignis gefüllt werden, das mit „leadsTo“ zu einer Herausforderung führt.</translation>
    </message>
    <message>
        <source>{%1} is not a role of this event.</source>
        <translation>{%1} ist keine Rolle dieses Ereignisses.</translation>
    </message>
    <message>
        <source>The event “%1” needs a “text”.</source>
        <translation>Das Ereignis „%1“ braucht einen „text“.</translation>
    </message>
    <message>
        <source>There is no shape “%1” under “challenges”.</source>
        <translation>Unter „challenges“ gibt es keine Form „%1“.</translation>
    </message>
    <message>
        <source>A pattern has from 1 to %1 steps, such as “quest ... clue”.</source>
        <translation>Ein Muster hat 1 bis %1 Schritte, etwa „quest ... clue“.</translation>
    </message>
    <message>
        <source>A rule of the grammar has either “wanted” or “unwanted”.</source>
        <translation>Eine Regel der Grammatik hat entweder „wanted“ oder „unwanted“.</translation>
    </message>
    <message>
        <source>No event “leadsTo” this shape, so no mission will have it.</source>
        <translation>Kein Ereignis führt mit „leadsTo“ zu dieser Form; sie kommt daher in keiner Mission vor.</translation>
    </message>
    <message>
        <source>Distance to the curve</source>
        <translation>Abstand zur Kurve</translation>
    </message>
    <message>
        <source>Doubt in the forecast</source>
        <translation>Unsicherheit der Prognose</translation>
    </message>
    <message>
        <source>Repeated tasks</source>
        <translation>Wiederholte Aufgaben</translation>
    </message>
    <message>
        <source>Story length</source>
        <translation>Länge der Geschichte</translation>
    </message>
    <message>
        <source>Reuse of characters</source>
        <translation>Wiederkehr von Figuren</translation>
    </message>
    <message>
        <source>Variety of events</source>
        <translation>Vielfalt der Ereignisse</translation>
    </message>
    <message>
        <source>Story patterns</source>
        <translation>Handlungsmuster</translation>
    </message>
    <message>
        <source>The root mean square distance from forecast to target, in percent of the scale.</source>
        <translation>Das quadratische Mittel des Abstands zwischen Prognose und Ziel, in Prozent der Skala.</translation>
    </message>
    <message>
        <source>How much the forecast&apos;s variance adds to the distance that is to be expected.</source>
        <translation>Um wie viel die Varianz der Prognose den zu erwartenden Abstand erhöht.</translation>
    </message>
    <message>
        <source>The share of different tasks that the mission has room for and goes without.</source>
        <translation>Der Anteil verschiedener Aufgaben, für die die Mission Platz hätte, die aber fehlen.</translation>
    </message>
    <message>
        <source>How far the number of story events is from the one wanted, as a share of it.</source>
        <translation>Wie weit die Zahl der Handlungsereignisse von der gewünschten abweicht, als Anteil davon.</translation>
    </message>
    <message>
        <source>The share of the story&apos;s characters who appear only once.</source>
        <translation>Der Anteil der Figuren, die in der Geschichte nur einmal auftreten.</translation>
    </message>
    <message>
        <source>The share of story events that repeat an earlier one or share a tag with the one before.</source>
        <translation>Der Anteil der Handlungsereignisse, die ein früheres wiederholen oder ein Tag mit dem vorigen teilen.</translation>
    </message>
    <message>
        <source>Wanted patterns that are missing and unwanted ones that occur, by their weights in the evaluation grammar.</source>
        <translation>Fehlende erwünschte und vorkommende unerwünschte Muster, nach ihren Gewichten in der Bewertungsgrammatik.</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Ereignis %1</translation>
    </message>
    <message>
        <source>The domain does not have this event, its cast or its tasks.</source>
        <translation>Dieses Ereignis, seine Besetzung oder seine Aufgaben gibt es in der Domäne nicht.</translation>
    </message>
    <message>
        <source>Generate a new mission.</source>
        <translation>Erzeugen Sie eine neue Mission.</translation>
    </message>
    <message>
        <source>No mission of this domain can have this event here.</source>
        <translation>In keiner Mission dieser Domäne kann dieses Ereignis hier stehen.</translation>
    </message>
    <message>
        <source>Unlock it or remove it.</source>
        <translation>Lösen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The log has %L1 tasks. The domain keeps the %L2 most played.</source>
        <translation>Das Protokoll hat %L1 Aufgaben. Die Domäne behält die %L2 meistgespielten.</translation>
    </message>
    <message>
        <source>The project has no play log to take tasks from.</source>
        <translation>Das Projekt hat kein Spielprotokoll, aus dem sich Aufgaben entnehmen lassen.</translation>
    </message>
    <message>
        <source>Import a play log first.</source>
        <translation>Importieren Sie zuerst ein Spielprotokoll.</translation>
    </message>
    <message>
        <source>The play log has no such measure.</source>
        <translation>Das Spielprotokoll hat keine solche Messgröße.</translation>
    </message>
    <message>
        <source>Leave out --measure.</source>
        <translation>Lassen Sie --measure weg.</translation>
    </message>
    <message>
        <source>Name one of these with --measure: %1.</source>
        <translation>Nennen Sie mit --measure eine davon: %1.</translation>
    </message>
    <message>
        <source>The log has level %1, and a domain&apos;s last is at most %2.</source>
        <translation>Das Protokoll enthält Stufe %1; die letzte Stufe einer Domäne ist aber höchstens %2.</translation>
    </message>
    <message>
        <source>Import the log without its levels, or with its levels as tasks.</source>
        <translation>Importieren Sie das Protokoll ohne Stufen oder mit den Stufen als Aufgaben.</translation>
    </message>
    <message>
        <source>The domain has no event “%1”.</source>
        <translation>Die Domäne hat kein Ereignis „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>The mission has %n challenge(s), and should have %1.</source>
        <translation>
            <numerusform>Die Mission hat %n Herausforderung, sollte aber %1 haben.</numerusform>
            <numerusform>Die Mission hat %n Herausforderungen, sollte aber %1 haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal “%1” is not reached.</source>
        <translation>Das Ziel „%1“ wird nicht erreicht.</translation>
    </message>
    <message>
        <source>The required event “%1” does not happen.</source>
        <translation>Das Pflichtereignis „%1“ tritt nicht ein.</translation>
    </message>
    <message>
        <source>Nothing just before it motivates this “%1”.</source>
        <translation>Unmittelbar vor „%1“ gibt nichts Anlass dazu.</translation>
    </message>
    <message>
        <source>The role “%1” needs a “%2” of its own.</source>
        <translation>Die Rolle „%1“ braucht eine eigene Besetzung vom Typ „%2“.</translation>
    </message>
    <message>
        <source>“%1” needs “%2”, which is not so at this point.</source>
        <translation>„%1“ setzt „%2“ voraus, was an dieser Stelle nicht gilt.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” may happen only %n time(s).</source>
        <translation>
            <numerusform>„%1“ darf nur %n-mal eintreten.</numerusform>
            <numerusform>„%1“ darf nur %n-mal eintreten.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” leads to a challenge, but none follows.</source>
        <translation>„%1“ führt zu einer Herausforderung, aber es folgt keine.</translation>
    </message>
    <message numerus="yes">
        <source>At most %n event(s) in a row may lead to no challenge.</source>
        <translation>
            <numerusform>Höchstens %n Ereignis in Folge darf ohne Herausforderung bleiben.</numerusform>
            <numerusform>Höchstens %n Ereignisse in Folge dürfen ohne Herausforderung bleiben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” should have %n task(s).</source>
        <translation>
            <numerusform>„%1“ sollte %n Aufgabe haben.</numerusform>
            <numerusform>„%1“ sollte %n Aufgaben haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be at the level “%2”.</source>
        <translation>„%1“ ist auf der Stufe „%2“ nicht möglich.</translation>
    </message>
    <message>
        <source>“%1” cannot hold “%2”.</source>
        <translation>„%1“ kann „%2“ nicht enthalten.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” may hold “%2” only %n time(s).</source>
        <translation>
            <numerusform>„%1“ darf „%2“ nur %n-mal enthalten.</numerusform>
            <numerusform>„%1“ darf „%2“ nur %n-mal enthalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The domain has no shape “%1”.</source>
        <translation>Die Domäne hat keine Form „%1“.</translation>
    </message>
    <message>
        <source>Its “level” should be from 0 to %1.</source>
        <translation>„level“ sollte zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>The domain has no task “%1”.</source>
        <translation>Die Domäne hat keine Aufgabe „%1“.</translation>
    </message>
    <message>
        <source>A challenge needs “tasks”.</source>
        <translation>Eine Herausforderung braucht „tasks“.</translation>
    </message>
    <message>
        <source>This is not a mission, which has from 1 to %L1 “events”.</source>
        <translation>Das ist keine Mission; eine Mission hat 1 bis %L1 „events“.</translation>
    </message>
    <message>
        <source>Give what “plotloom mission --json” printed.</source>
        <translation>Geben Sie die Ausgabe von „plotloom mission --json“ an.</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Ereignis %1: %2</translation>
    </message>
    <message>
        <source>Use the domain that the mission was made in.</source>
        <translation>Verwenden Sie die Domäne, in der die Mission erzeugt wurde.</translation>
    </message>
    <message>
        <source>A mission needs a curve to follow.</source>
        <translation>Eine Mission braucht eine Kurve, der sie folgt.</translation>
    </message>
    <message numerus="yes">
        <source>The mission has only %n event(s) that could have been played.</source>
        <translation>
            <numerusform>Die Mission hat nur %n Ereignis, das gespielt worden sein kann.</numerusform>
            <numerusform>Die Mission hat nur %n Ereignisse, die gespielt worden sein können.</numerusform>
        </translation>
    </message>
    <message>
        <source>No model forecasts the measure “%1”.</source>
        <translation>Kein Modell prognostiziert die Messgröße „%1“.</translation>
    </message>
    <message>
        <source>Train a model on that measure, or draw the curve for another.</source>
        <translation>Trainieren Sie ein Modell für diese Messgröße, oder zeichnen Sie die Kurve für eine andere.</translation>
    </message>
    <message>
        <source>This curve and “%1” are for the same measure.</source>
        <translation>Diese Kurve und „%1“ gelten für dieselbe Messgröße.</translation>
    </message>
    <message>
        <source>Give one curve for each measure.</source>
        <translation>Geben Sie eine Kurve je Messgröße an.</translation>
    </message>
    <message>
        <source>Target %1, forecast %2.</source>
        <translation>Ziel %1, Prognose %2.</translation>
    </message>
    <message>
        <source>Forecast %1.</source>
        <translation>Prognose %1.</translation>
    </message>
    <message>
        <source>Scored %1.</source>
        <translation>Erreicht: %1.</translation>
    </message>
    <message>
        <source>This does not say which column holds a part of a turn.</source>
        <translation>Daraus geht nicht hervor, welche Spalte einen Teil eines Zugs enthält.</translation>
    </message>
    <message>
        <source>This is not a table with a header row.</source>
        <translation>Das ist keine Tabelle mit Kopfzeile.</translation>
    </message>
    <message>
        <source>Save the log as CSV, with a row for each turn and a name for each column.</source>
        <translation>Speichern Sie das Protokoll als CSV, mit einer Zeile je Zug und einem Namen für jede Spalte.</translation>
    </message>
    <message>
        <source>Each task always has the same performance, so a model can learn nothing about players.</source>
        <translation>Jede Aufgabe hat immer dieselbe Leistung; ein Modell kann daher nichts über die Spieler lernen.</translation>
    </message>
    <message>
        <source>A task should name what the game sets, such as the enemy, and leave out the player&apos;s answer.</source>
        <translation>Eine Aufgabe sollte nennen, was das Spiel vorgibt, etwa den Gegner, nicht aber die Antwort des Spielers.</translation>
    </message>
    <message>
        <source>At challenge %1</source>
        <translation>Bei Herausforderung %1</translation>
    </message>
    <message>
        <source>From challenge %1 to %2</source>
        <translation>Von Herausforderung %1 bis %2</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>die Kurve</translation>
    </message>
    <message>
        <source>the curve for “%1”</source>
        <translation>die Kurve für „%1“</translation>
    </message>
    <message>
        <source>%1, %2 is out of this player&apos;s reach: up to %3 too high.</source>
        <translation>%1 liegt %2 außerhalb der Spanne dieses Spielers: um bis zu %3 zu hoch.</translation>
    </message>
    <message>
        <source>%1, %2 is out of this player&apos;s reach: up to %3 too low.</source>
        <translation>%1 liegt %2 außerhalb der Spanne dieses Spielers: um bis zu %3 zu niedrig.</translation>
    </message>
    <message>
        <source>Unlock the challenges there.</source>
        <translation>Lösen Sie dort die fixierten Herausforderungen.</translation>
    </message>
    <message>
        <source>Keep the curve further from the edge of the band, which cannot be held for long.</source>
        <translation>Halten Sie mit der Kurve mehr Abstand zum Rand des Bands; er lässt sich nicht lange halten.</translation>
    </message>
    <message>
        <source>Lower the curve there to about %1, or make it relative to the player.</source>
        <translation>Senken Sie die Kurve dort auf etwa %1, oder machen Sie sie relativ zum Spieler.</translation>
    </message>
    <message>
        <source>Raise the curve there to about %1, or make it relative to the player.</source>
        <translation>Heben Sie die Kurve dort auf etwa %1, oder machen Sie sie relativ zum Spieler.</translation>
    </message>
    <message>
        <source>Allow “%1” the level “%2”.</source>
        <translation>Erlauben Sie für „%1“ die Stufe „%2“.</translation>
    </message>
    <message>
        <source>Raise “maxRepeats”: “%1” alone would come %2 nearer.</source>
        <translation>Erhöhen Sie „maxRepeats“: „%1“ allein käme um %2 näher.</translation>
    </message>
    <message>
        <source>Give the game a level or a task that scores higher.</source>
        <translation>Geben Sie dem Spiel eine Stufe oder Aufgabe, die höhere Werte bringt.</translation>
    </message>
    <message>
        <source>Give the game a level or a task that scores lower.</source>
        <translation>Geben Sie dem Spiel eine Stufe oder Aufgabe, die niedrigere Werte bringt.</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>„%1“ setzt „%2“ voraus.</translation>
    </message>
    <message>
        <source>No cast of different characters, places and items fits the roles and needs of “%1”.</source>
        <translation>Keine Besetzung aus verschiedenen Figuren, Orten und Gegenständen passt zu den Rollen und Voraussetzungen von „%1“.</translation>
    </message>
    <message>
        <source>No cast ever meets all the needs of “%1”.</source>
        <translation>Keine Besetzung erfüllt je alle Voraussetzungen von „%1“.</translation>
    </message>
    <message>
        <source>“%1” would bring that about, but cannot happen.</source>
        <translation>„%1“ würde das bewirken, kann aber nicht eintreten.</translation>
    </message>
    <message>
        <source>The events that would bring that about wait for each other.</source>
        <translation>Die Ereignisse, die das bewirken würden, warten aufeinander.</translation>
    </message>
    <message>
        <source>No event brings that about.</source>
        <translation>Kein Ereignis bewirkt das.</translation>
    </message>
    <message numerus="yes">
        <source>The events cannot motivate %n challenge(s) in one story.</source>
        <translation>
            <numerusform>Die Ereignisse können in einer Geschichte nicht zu %n Herausforderung führen.</numerusform>
            <numerusform>Die Ereignisse können in einer Geschichte nicht zu %n Herausforderungen führen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add events with “leadsTo”, or let some happen more often with “times”.</source>
        <translation>Fügen Sie Ereignisse mit „leadsTo“ hinzu, oder lassen Sie manche mit „times“ öfter eintreten.</translation>
    </message>
    <message>
        <source>the goal “%1”</source>
        <translation>das Ziel „%1“</translation>
    </message>
    <message>
        <source>the required event “%1”</source>
        <translation>das Pflichtereignis „%1“</translation>
    </message>
    <message numerus="yes">
        <source>A mission of %n challenge(s) is possible.</source>
        <translation>
            <numerusform>Eine Mission mit %n Herausforderung ist möglich.</numerusform>
            <numerusform>Eine Mission mit %n Herausforderungen ist möglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>No story can meet %1.</source>
        <translation>Keine Geschichte kann %1 erreichen.</translation>
    </message>
    <message>
        <source>Add what is missing to an event&apos;s “effects” or to “start”.</source>
        <translation>Ergänzen Sie das Fehlende in den „effects“ eines Ereignisses oder in „start“.</translation>
    </message>
    <message numerus="yes">
        <source>No story of %n challenge(s) was found that meets %1.</source>
        <translation>
            <numerusform>Es wurde keine Geschichte mit %n Herausforderung gefunden, die %1 erreicht.</numerusform>
            <numerusform>Es wurde keine Geschichte mit %n Herausforderungen gefunden, die %1 erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop the requirement, raise “maxInterludes”, or add an event that offers another way.</source>
        <translation>Streichen Sie die Anforderung, erhöhen Sie „maxInterludes“, oder fügen Sie ein Ereignis hinzu, das einen anderen Weg bietet.</translation>
    </message>
    <message>
        <source>%1 together with %2</source>
        <translation>%1 und zugleich %2</translation>
    </message>
    <message numerus="yes">
        <source>No story reaches the goal once “%1” has been played after %n challenge(s).</source>
        <translation>
            <numerusform>Keine Geschichte erreicht das Ziel, wenn „%1“ nach %n Herausforderung gespielt wurde.</numerusform>
            <numerusform>Keine Geschichte erreicht das Ziel, wenn „%1“ nach %n Herausforderungen gespielt wurde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No story has the locked event “%1” after %n challenge(s) and still reaches the goal.</source>
        <translation>
            <numerusform>Keine Geschichte enthält das fixierte Ereignis „%1“ nach %n Herausforderung und erreicht trotzdem das Ziel.</numerusform>
            <numerusform>Keine Geschichte enthält das fixierte Ereignis „%1“ nach %n Herausforderungen und erreicht trotzdem das Ziel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan again from an earlier point.</source>
        <translation>Planen Sie ab einem früheren Punkt neu.</translation>
    </message>
    <message>
        <source>Unlock it, or an event before it.</source>
        <translation>Lösen Sie dieses oder ein früheres Ereignis.</translation>
    </message>
    <message>
        <source>No story motivates the locked “%1” as challenge %2.</source>
        <translation>Keine Geschichte führt zum fixierten Ereignis „%1“ als Herausforderung %2.</translation>
    </message>
    <message>
        <source>Unlock it.</source>
        <translation>Lösen Sie die Fixierung.</translation>
    </message>
    <message>
        <source>The planner gave up before it found a story that meets everything.</source>
        <translation>Der Planer hat aufgegeben, bevor er eine Geschichte fand, die alles erfüllt.</translation>
    </message>
    <message>
        <source>Try another seed, or ask for less.</source>
        <translation>Versuchen Sie einen anderen Startwert, oder verlangen Sie weniger.</translation>
    </message>
    <message>
        <source>This event can never happen.</source>
        <translation>Dieses Ereignis kann nie eintreten.</translation>
    </message>
    <message>
        <source>With “%1”, the events can be cast in more than %L2 ways or make more than %L3 facts.</source>
        <translation>Mit „%1“ lassen sich die Ereignisse auf mehr als %L2 Arten besetzen, oder sie erzeugen mehr als %L3 Fakten.</translation>
    </message>
    <message>
        <source>Give events fewer roles, or roles of narrower types.</source>
        <translation>Geben Sie den Ereignissen weniger Rollen oder Rollen mit engeren Typen.</translation>
    </message>
    <message>
        <source>Indent with spaces, not tabs.</source>
        <translation>Rücken Sie mit Leerzeichen ein, nicht mit Tabulatoren.</translation>
    </message>
    <message>
        <source>Remove the lines of backticks, which belong to Markdown.</source>
        <translation>Entfernen Sie die Zeilen mit Backticks; sie gehören zu Markdown.</translation>
    </message>
    <message>
        <source>Put quotation marks round a text that starts with a brace or holds a colon.</source>
        <translation>Setzen Sie Text, der mit einer geschweiften Klammer beginnt oder einen Doppelpunkt enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Check the indentation, colons, brackets and quotation marks here and just above.</source>
        <translation>Prüfen Sie Einrückung, Doppelpunkte, Klammern und Anführungszeichen hier und direkt darüber.</translation>
    </message>
    <message>
        <source>This line has a no-break space where YAML needs a plain one.</source>
        <translation>Diese Zeile enthält ein geschütztes Leerzeichen, wo YAML ein normales braucht.</translation>
    </message>
    <message>
        <source>This cannot be read as YAML (%1). %2</source>
        <translation>Das ist nicht als YAML lesbar (%1). %2</translation>
    </message>
    <message>
        <source>Nothing above is marked &amp;%1. Put quotation marks round a text that starts with *.</source>
        <translation>Weiter oben ist nichts mit &amp;%1 markiert. Setzen Sie Text, der mit * beginnt, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep.</source>
        <translation>Das ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>A domain may hold at most %L1 values.</source>
        <translation>Eine Domäne darf höchstens %L1 Werte enthalten.</translation>
    </message>
    <message>
        <source>A second document starts here. Keep one domain in a file.</source>
        <translation>Hier beginnt ein zweites Dokument. Speichern Sie nur eine Domäne je Datei.</translation>
    </message>
    <message>
        <source>Books cannot be imported from this format.</source>
        <translation>Aus diesem Format können keine Bücher importiert werden.</translation>
    </message>
    <message>
        <source>Books cannot be exported in this format.</source>
        <translation>In dieses Format können keine Bücher exportiert werden.</translation>
    </message>
    <message>
        <source>This is not a book in any format that can be imported.</source>
        <translation>Das ist kein Buch in einem importierbaren Format.</translation>
    </message>
    <message>
        <source>Save the book in one of these: %1.</source>
        <translation>Speichern Sie das Buch in einem dieser Formate: %1.</translation>
    </message>
    <message>
        <source>The project already has a book of this name.</source>
        <translation>Das Projekt hat bereits ein Buch dieses Namens.</translation>
    </message>
    <message>
        <source>The project already has a book of this name, so the new one is “%1”.</source>
        <translation>Das Projekt hat bereits ein Buch dieses Namens; das neue heißt daher „%1“.</translation>
    </message>
    <message>
        <source>Imported “%1”: %2.</source>
        <translation>„%1“ importiert: %2.</translation>
    </message>
    <message>
        <source>Import book</source>
        <translation>Buch importieren</translation>
    </message>
    <message>
        <source>This line is not a link.</source>
        <translation>Diese Zeile ist kein Verweis.</translation>
    </message>
    <message>
        <source>Write the names of two passages with a tab between them.</source>
        <translation>Schreiben Sie die Namen zweier Abschnitte, durch einen Tabulator getrennt.</translation>
    </message>
    <message>
        <source>“%1” is left out, because there is no such file.</source>
        <translation>„%1“ wird ausgelassen, weil es die Datei nicht gibt.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Give the folder that holds the books.</source>
        <translation>Geben Sie den Ordner mit den Büchern an.</translation>
    </message>
    <message>
        <source>The folder has no book with expected links.</source>
        <translation>Der Ordner enthält kein Buch mit erwarteten Verweisen.</translation>
    </message>
    <message>
        <source>Beside each book, such as cave.txt, put its links as cave.txt.tsv.</source>
        <translation>Legen Sie neben jedes Buch, etwa cave.txt, seine Verweise als cave.txt.tsv.</translation>
    </message>
    <message>
        <source>The project has no story model, so readers make every choice themselves.</source>
        <translation>Das Projekt hat kein Geschichtenmodell; die Leser treffen daher jede Wahl selbst.</translation>
    </message>
    <message>
        <source>Import the ratings that they save, train a model, and export again.</source>
        <translation>Importieren Sie die von ihnen gespeicherten Bewertungen, trainieren Sie ein Modell, und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Choose another model, or turn off the setting “%1”.</source>
        <translation>Wählen Sie ein anderes Modell, oder schalten Sie die Einstellung „%1“ aus.</translation>
    </message>
    <message>
        <source>Models of the backend “%1” cannot run in a browser. Those of the built-in backends can.</source>
        <translation>Modelle des Backends „%1“ laufen nicht im Browser, die der eingebauten Backends schon.</translation>
    </message>
    <message>
        <source>The model knows nothing of this book, so readers make every choice themselves.</source>
        <translation>Das Modell kennt dieses Buch nicht; die Leser treffen daher jede Wahl selbst.</translation>
    </message>
    <message>
        <source>Planned book</source>
        <translation>Geplantes Buch</translation>
    </message>
    <message>
        <source>Build book from plot points</source>
        <translation>Buch aus Handlungspunkten aufbauen</translation>
    </message>
    <message>
        <source>Built “%1”: %2.</source>
        <translation>„%1“ aufgebaut: %2.</translation>
    </message>
    <message>
        <source>Take snapshot</source>
        <translation>Schnappschuss erstellen</translation>
    </message>
    <message>
        <source>Kept the book as it is now, as “%1”.</source>
        <translation>Der jetzige Stand des Buchs wurde als „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>This snapshot cannot be read.</source>
        <translation>Dieser Schnappschuss ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Use another, or a copy of the project.</source>
        <translation>Verwenden Sie einen anderen oder eine Kopie des Projekts.</translation>
    </message>
    <message>
        <source>%1 (mine)</source>
        <translation>%1 (meine Fassung)</translation>
    </message>
    <message>
        <source>My version, when another program changed the book</source>
        <translation>Meine Fassung, als ein anderes Programm das Buch änderte</translation>
    </message>
    <message>
        <source>Another program changed the same thing first, and its version stands.</source>
        <translation>Ein anderes Programm hat dasselbe zuerst geändert; seine Fassung gilt.</translation>
    </message>
    <message numerus="yes">
        <source>The project already has %n of these rows from “%1”, so they were left out.</source>
        <translation>
            <numerusform>Das Projekt hat %n dieser Zeilen schon aus „%1“; sie wurde daher ausgelassen.</numerusform>
            <numerusform>Das Projekt hat %n dieser Zeilen schon aus „%1“; sie wurden daher ausgelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of these %L2 rows are just like rows that the project has from “%3”.</source>
        <translation>%L1 dieser %L2 Zeilen gleichen Zeilen, die das Projekt aus „%3“ hat.</translation>
    </message>
    <message>
        <source>They were kept, as true repeats.</source>
        <translation>Sie wurden als echte Wiederholungen beibehalten.</translation>
    </message>
    <message>
        <source>If this file corrects an earlier one, first remove that one&apos;s rows from the project.</source>
        <translation>Wenn diese Datei eine frühere korrigiert, entfernen Sie zuerst deren Zeilen aus dem Projekt.</translation>
    </message>
    <message>
        <source>They are the same: add only the other %L1</source>
        <translation>Es sind dieselben: nur die übrigen %L1 hinzufügen</translation>
    </message>
    <message>
        <source>They happened again: add all rows</source>
        <translation>Sie kamen erneut vor: alle Zeilen hinzufügen</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Es wurde nichts hinzugefügt.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile importiert.</numerusform>
            <numerusform>%Ln Zeilen importiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import ratings</source>
        <translation>Bewertungen importieren</translation>
    </message>
    <message>
        <source>Import play log</source>
        <translation>Spielprotokoll importieren</translation>
    </message>
    <message>
        <source>Import style labels</source>
        <translation>Stil-Labels importieren</translation>
    </message>
    <message numerus="yes">
        <source>Labelled %Ln passage(s).</source>
        <translation>
            <numerusform>%Ln Abschnitt mit Label versehen.</numerusform>
            <numerusform>%Ln Abschnitte mit Labels versehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns are not those of ratings, a play log, a curve or style labels.</source>
        <translation>Die Spalten passen weder zu Bewertungen noch zu einem Spielprotokoll, einer Kurve oder Stil-Labels.</translation>
    </message>
    <message>
        <source>Import it from the File menu to be told which columns are missing.</source>
        <translation>Importieren Sie die Tabelle über das Menü „Datei“, um zu erfahren, welche Spalten fehlen.</translation>
    </message>
    <message>
        <source>A person&apos;s ratings are not stored under a simulated player.</source>
        <translation>Die Bewertungen einer Person werden nicht unter einem simulierten Spieler gespeichert.</translation>
    </message>
    <message>
        <source>Reading by %1</source>
        <translation>Lektüre von %1</translation>
    </message>
    <message>
        <source>Keep ratings</source>
        <translation>Bewertungen speichern</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n rating(s) by %1.</source>
        <translation>
            <numerusform>%n Bewertung von %1 gespeichert.</numerusform>
            <numerusform>%n Bewertungen von %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data changed while these rows were being chosen.</source>
        <translation>Die Daten haben sich geändert, während diese Zeilen ausgewählt wurden.</translation>
    </message>
    <message>
        <source>Choose them again.</source>
        <translation>Wählen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>No row was changed.</source>
        <translation>Keine Zeile wurde geändert.</translation>
    </message>
    <message>
        <source>Exclude rows</source>
        <translation>Zeilen ausschließen</translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln row(s) from training and prediction.</source>
        <translation>
            <numerusform>%Ln Zeile von Training und Vorhersage ausgeschlossen.</numerusform>
            <numerusform>%Ln Zeilen von Training und Vorhersage ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Include rows</source>
        <translation>Zeilen einbeziehen</translation>
    </message>
    <message numerus="yes">
        <source>Included %Ln row(s) again.</source>
        <translation>
            <numerusform>%Ln Zeile wieder einbezogen.</numerusform>
            <numerusform>%Ln Zeilen wieder einbezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no such player.</source>
        <translation>Das Projekt hat keinen solchen Spieler.</translation>
    </message>
    <message>
        <source>Check the name, in which case counts. Nobody was deleted.</source>
        <translation>Prüfen Sie den Namen, auch die Groß- und Kleinschreibung. Niemand wurde gelöscht.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)</source>
        <translation>
            <numerusform>%Ln Spieler löschen</numerusform>
            <numerusform>%Ln Spieler löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln player(s) with %1, %2 and %3.</source>
        <translation>
            <numerusform>%Ln Spieler gelöscht, dazu %1, %2 und %3.</numerusform>
            <numerusform>%Ln Spieler gelöscht, dazu %1, %2 und %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recorded reading(s)</source>
        <translation>
            <numerusform>%Ln aufgezeichnete Lektüre</numerusform>
            <numerusform>%Ln aufgezeichnete Lektüren</numerusform>
        </translation>
    </message>
    <message>
        <source>The domain “%1” does not have these tasks, so no mission will use them: %2.</source>
        <translation>Diese Aufgaben fehlen in der Domäne „%1“ und kommen daher in keiner Mission vor: %2.</translation>
    </message>
    <message>
        <source>Check their spelling against the domain&apos;s: %1.</source>
        <translation>Vergleichen Sie die Schreibweise mit der in der Domäne: %1.</translation>
    </message>
    <message>
        <source>The log has level %1, but the domain&apos;s last is %2.</source>
        <translation>Das Protokoll enthält Stufe %1, aber die letzte der Domäne ist %2.</translation>
    </message>
    <message>
        <source>Check that the log counts its levels from 0.</source>
        <translation>Prüfen Sie, ob das Protokoll die Stufen ab 0 zählt.</translation>
    </message>
    <message>
        <source>The project&apos;s other values of “%1” lie between %2 and %3, but this log has: %4.</source>
        <translation>Die übrigen Werte von „%1“ im Projekt liegen zwischen %2 und %3, dieses Protokoll enthält aber: %4.</translation>
    </message>
    <message>
        <source>If it uses another scale, take it out again, and convert it or give it a measure of its own.</source>
        <translation>Falls es eine andere Skala verwendet, entfernen Sie es wieder, und rechnen Sie es um oder geben Sie ihm eine eigene Messgröße.</translation>
    </message>
    <message>
        <source>People and simulated players</source>
        <translation>Personen und simulierte Spieler</translation>
    </message>
    <message>
        <source>People only</source>
        <translation>Nur Personen</translation>
    </message>
    <message>
        <source>Simulated players only</source>
        <translation>Nur simulierte Spieler</translation>
    </message>
    <message>
        <source>This mixes the data of people with those of simulated players.</source>
        <translation>Hier werden Daten von Personen mit denen simulierter Spieler gemischt.</translation>
    </message>
    <message>
        <source>To keep them apart, choose people or simulated players (--population).</source>
        <translation>Um sie zu trennen, wählen Sie Personen oder simulierte Spieler (--population).</translation>
    </message>
    <message>
        <source>All of these data come from simulated players.</source>
        <translation>Alle diese Daten stammen von simulierten Spielern.</translation>
    </message>
    <message>
        <source>None of these data come from simulated players.</source>
        <translation>Keine dieser Daten stammen von simulierten Spielern.</translation>
    </message>
    <message>
        <source>Choose another population.</source>
        <translation>Wählen Sie eine andere Population.</translation>
    </message>
    <message>
        <source>Simulated readers</source>
        <translation>Simulierte Leser</translation>
    </message>
    <message>
        <source>Simulated learners</source>
        <translation>Simulierte Lernende</translation>
    </message>
    <message>
        <source>There is already a file of this name.</source>
        <translation>Es gibt bereits eine Datei dieses Namens.</translation>
    </message>
    <message>
        <source>Choose an empty folder.</source>
        <translation>Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> und %1 weitere</translation>
    </message>
    <message>
        <source>Failed (%1): %2</source>
        <translation>Fehlgeschlagen (%1): %2</translation>
    </message>
    <message>
        <source>Heat map of %1</source>
        <translation>Heatmap: %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>This experiment trains no model.</source>
        <translation>Dieses Experiment trainiert kein Modell.</translation>
    </message>
    <message>
        <source>Leave out --backend and --set.</source>
        <translation>Lassen Sie --backend und --set weg.</translation>
    </message>
    <message>
        <source>The data have changed since this experiment began.</source>
        <translation>Die Daten haben sich seit Beginn dieses Experiments geändert.</translation>
    </message>
    <message>
        <source>The books, curves or game have changed since this experiment began.</source>
        <translation>Die Bücher, die Kurven oder das Spiel haben sich seit Beginn dieses Experiments geändert.</translation>
    </message>
    <message>
        <source>New results would not belong with its old ones. Run it again from the start.</source>
        <translation>Neue Ergebnisse würden nicht zu den alten passen. Führen Sie es von vorn aus.</translation>
    </message>
    <message>
        <source>This version has no such experiment.</source>
        <translation>Diese Version kennt dieses Experiment nicht.</translation>
    </message>
    <message>
        <source>Open the project with the version that ran it.</source>
        <translation>Öffnen Sie das Projekt mit der Version, die es ausgeführt hat.</translation>
    </message>
    <message>
        <source>This would train more than %L1 models.</source>
        <translation>Dabei würden mehr als %L1 Modelle trainiert.</translation>
    </message>
    <message>
        <source>Try fewer values or fewer repeats.</source>
        <translation>Versuchen Sie es mit weniger Werten oder Wiederholungen.</translation>
    </message>
    <message>
        <source>%1 to train on, and %L2 others to test on</source>
        <translation>%1 für das Training und %L2 weitere für den Test</translation>
    </message>
    <message>
        <source>Missions by</source>
        <translation>Missionen von</translation>
    </message>
    <message>
        <source>Forecast RMSE</source>
        <translation>Prognose-RMSE</translation>
    </message>
    <message>
        <source>The gap is the root mean square distance from the curve to players&apos; expected performance. The fixed campaign is the best for a panel of other players, and the oracle knows each player&apos;s true skill.</source>
        <translation>Der Abstand ist das quadratische Mittel der Differenz zwischen der Kurve und der erwarteten Leistung der Spieler. Die feste Kampagne ist die beste für eine Gruppe anderer Spieler, und das Orakel kennt die wahre Fähigkeit jedes Spielers.</translation>
    </message>
    <message>
        <source>Gap from the curve</source>
        <translation>Abstand zur Kurve</translation>
    </message>
    <message>
        <source>Gap by curve</source>
        <translation>Abstand je Kurve</translation>
    </message>
    <message>
        <source>Missions: do players follow the curve?</source>
        <translation>Missionen: Folgen die Spieler der Kurve?</translation>
    </message>
    <message>
        <source>The closed loop: simulated players play the missions that each skill model makes for them, beside random missions, a fixed campaign and an oracle.</source>
        <translation>Der Regelkreis: Simulierte Spieler spielen die Missionen, die jedes Fähigkeitsmodell für sie erzeugt, im Vergleich mit zufälligen Missionen, einer festen Kampagne und einem Orakel.</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Lernende</translation>
    </message>
    <message>
        <source>The kind of simulated player.</source>
        <translation>Die Art der simulierten Spieler.</translation>
    </message>
    <message>
        <source>Whether battles have levels.</source>
        <translation>Ob Kämpfe Stufen haben.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>The name of a curve, in place of the three reference curves.</source>
        <translation>Der Name einer Kurve, anstelle der drei Referenzkurven.</translation>
    </message>
    <message>
        <source>Training players</source>
        <translation>Trainingsspieler</translation>
    </message>
    <message>
        <source>How many simulated players the models learn from.</source>
        <translation>Von wie vielen simulierten Spielern die Modelle lernen.</translation>
    </message>
    <message>
        <source>Test players</source>
        <translation>Testspieler</translation>
    </message>
    <message>
        <source>How many new players get missions.</source>
        <translation>Wie viele neue Spieler Missionen erhalten.</translation>
    </message>
    <message>
        <source>How many each plays after the tutorial.</source>
        <translation>Wie viele jeder nach dem Tutorial spielt.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>How many replays of a mission give its expected performance.</source>
        <translation>Aus wie vielen Wiederholungen einer Mission sich ihre erwartete Leistung ergibt.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Stories each</source>
        <translation>Geschichten je Leser</translation>
    </message>
    <message>
        <source>How many stories each simulated training reader reads.</source>
        <translation>Wie viele Geschichten jeder simulierte Trainingsleser liest.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>How much of its parent&apos;s style label a story so far keeps.</source>
        <translation>Wie viel vom Stil-Label ihres Vorgängers eine bisherige Geschichte behält.</translation>
    </message>
    <message>
        <source>No backend in this experiment has such a setting.</source>
        <translation>Kein Backend in diesem Experiment hat eine solche Einstellung.</translation>
    </message>
    <message>
        <source>“plotloom backends” lists the settings.</source>
        <translation>„plotloom backends“ listet die Einstellungen auf.</translation>
    </message>
    <message>
        <source>The project has no play log to learn from.</source>
        <translation>Das Projekt hat kein Spielprotokoll, aus dem gelernt werden kann.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) (%L1 of them simulated)</source>
        <translation>
            <numerusform>%Ln Spieler (davon %L1 simuliert)</numerusform>
            <numerusform>%Ln Spieler (davon %L1 simuliert)</numerusform>
        </translation>
    </message>
    <message>
        <source>Test readers</source>
        <translation>Testleser</translation>
    </message>
    <message>
        <source>How many simulated readers are tested.</source>
        <translation>Wie viele simulierte Leser getestet werden.</translation>
    </message>
    <message>
        <source>Tastes</source>
        <translation>Vorlieben</translation>
    </message>
    <message>
        <source>Sparse readers like a few play styles, and dense ones all of them.</source>
        <translation>Leser vom Typ „sparse“ mögen wenige Spielstile, die vom Typ „dense“ alle.</translation>
    </message>
    <message>
        <source>Aim for</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>What is aimed for and scored: the ending, or the mean over the story.</source>
        <translation>Was angestrebt und gewertet wird: das Ende oder das Mittel über die Geschichte.</translation>
    </message>
    <message>
        <source>Training readers</source>
        <translation>Trainingsleser</translation>
    </message>
    <message>
        <source>Simulated readers to train on. With 0 it is the project&apos;s ratings, or 120 simulated readers if it has none.</source>
        <translation>Simulierte Leser für das Training. Bei 0 werden die Bewertungen des Projekts verwendet oder, falls es keine hat, 120 simulierte Leser.</translation>
    </message>
    <message numerus="yes">
        <source>%1 to train on, and %Ln simulated reader(s) to test on</source>
        <translation>
            <numerusform>%1 für das Training und %Ln simulierter Leser für den Test</numerusform>
            <numerusform>%1 für das Training und %Ln simulierte Leser für den Test</numerusform>
        </translation>
    </message>
    <message>
        <source>Stories read in each step</source>
        <translation>Gelesene Geschichten je Schritt</translation>
    </message>
    <message>
        <source>p-value</source>
        <translation>p-Wert</translation>
    </message>
    <message>
        <source>Accuracy is how often a step of personalised stories beat the random step beside it, with its 95% interval. Share is of the oracle&apos;s gain, and first share is the same after the first step alone. The t-test is one-tailed and paired by reader.</source>
        <translation>Die Genauigkeit gibt mit ihrem 95-%-Intervall an, wie oft ein Schritt mit personalisierten Geschichten den zufälligen daneben übertraf. Der Anteil bezieht sich auf den Gewinn des Orakels; der erste Anteil ist derselbe Wert nach nur dem ersten Schritt. Der t-Test ist einseitig und nach Lesern gepaart.</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>Mittlere Bewertung</translation>
    </message>
    <message>
        <source>Mean rating of personalised stories</source>
        <translation>Mittlere Bewertung personalisierter Geschichten</translation>
    </message>
    <message>
        <source>Table 3: do simulated readers like their stories?</source>
        <translation>Tabelle 3: Mögen simulierte Leser ihre Geschichten?</translation>
    </message>
    <message>
        <source>Simulated readers read random and personalised stories, chosen by each of the paper&apos;s six models and by the default one. It needs style labels.</source>
        <translation>Simulierte Leser lesen zufällige und personalisierte Geschichten, gewählt von jedem der sechs Modelle des Artikels und vom Standardmodell. Erfordert Stil-Labels.</translation>
    </message>
    <message>
        <source>Stories a step</source>
        <translation>Geschichten je Schritt</translation>
    </message>
    <message>
        <source>How many stories each of the four steps has.</source>
        <translation>Wie viele Geschichten jeder der vier Schritte hat.</translation>
    </message>
    <message>
        <source>Figure 5: how soon is a reader known?</source>
        <translation>Abbildung 5: Wie schnell kennt man einen Leser?</translation>
    </message>
    <message>
        <source>The accuracy of Table 3, as simulated readers read more and more stories in each step. It needs style labels.</source>
        <translation>Die Genauigkeit aus Tabelle 3, wenn simulierte Leser immer mehr Geschichten je Schritt lesen. Erfordert Stil-Labels.</translation>
    </message>
    <message>
        <source>Most stories a step</source>
        <translation>Max. Geschichten je Schritt</translation>
    </message>
    <message>
        <source>The study is run with steps of one story up to this many.</source>
        <translation>Die Studie läuft mit Schritten von einer bis zu so vielen Geschichten.</translation>
    </message>
    <message>
        <source>Nobody has finished both a random and a personalised story in the blind study.</source>
        <translation>Niemand hat in der Blindstudie sowohl eine zufällige als auch eine personalisierte Geschichte beendet.</translation>
    </message>
    <message>
        <source>Serve the project in study mode, and give its address to some readers.</source>
        <translation>Starten Sie den Server im Studienmodus, und geben Sie einigen Lesern seine Adresse.</translation>
    </message>
    <message>
        <source>recorded readings of %1</source>
        <translation>aufgezeichnete Lektüren (%1)</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Returning</source>
        <translation>Wiederkehrend</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>t</source>
        <translation>t</translation>
    </message>
    <message>
        <source>A story scores the rating of its ending. Accuracy is how often a step of personalised stories beat the random step beside it. The t-test is one-tailed and paired by reader; it needs two readers whose gains differ.</source>
        <translation>Eine Geschichte zählt mit der Bewertung ihres Endes. Die Genauigkeit gibt an, wie oft ein Schritt mit personalisierten Geschichten den zufälligen daneben übertraf. Der t-Test ist einseitig und nach Lesern gepaart; er braucht zwei Leser mit unterschiedlichem Gewinn.</translation>
    </message>
    <message>
        <source>Table 2: do people like their stories?</source>
        <translation>Tabelle 2: Mögen Menschen ihre Geschichten?</translation>
    </message>
    <message>
        <source>Random against personalised stories for new and returning readers, from the readings that the blind web study has recorded.</source>
        <translation>Zufällige gegen personalisierte Geschichten bei neuen und wiederkehrenden Lesern, aus den Lektüren, die die Blindstudie im Web aufgezeichnet hat.</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 von %2 fertig</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cell(s) failed</source>
        <translation>
            <numerusform>%1, %n Zelle fehlgeschlagen</numerusform>
            <numerusform>%1, %n Zellen fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no stored experiment.</source>
        <translation>Das Projekt hat kein gespeichertes Experiment.</translation>
    </message>
    <message>
        <source>Start one with “plotloom sweep” or “plotloom experiment run”.</source>
        <translation>Starten Sie eines mit „plotloom sweep“ oder „plotloom experiment run“.</translation>
    </message>
    <message>
        <source>The project has no such experiment.</source>
        <translation>Das Projekt hat kein solches Experiment.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Settings not varied</source>
        <translation>Nicht variierte Einstellungen</translation>
    </message>
    <message>
        <source>Data: %1. Seed %2.</source>
        <translation>Daten: %1. Startwert %2.</translation>
    </message>
    <message>
        <source>Data: %1 (revision %2). Seed %3.</source>
        <translation>Daten: %1 (Revision %2). Startwert %3.</translation>
    </message>
    <message>
        <source>The data have changed since this experiment was run.</source>
        <translation>Die Daten haben sich seit diesem Experiment geändert.</translation>
    </message>
    <message>
        <source>Run it again to take in all of them.</source>
        <translation>Führen Sie es erneut aus, um alle einzubeziehen.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>To repeat it</source>
        <translation>Zum Wiederholen</translation>
    </message>
    <message>
        <source>Hold out by</source>
        <translation>Zurückhalten nach</translation>
    </message>
    <message>
        <source>What is held out: random ratings or turns, whole players, or each player&apos;s later rows.</source>
        <translation>Was zurückgehalten wird: zufällige Bewertungen oder Züge, ganze Spieler oder die späteren Zeilen jedes Spielers.</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Aufteilungen</translation>
    </message>
    <message>
        <source>How many splits each cell is measured on.</source>
        <translation>An wie vielen Aufteilungen jede Zelle gemessen wird.</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>Zurückgehaltener Anteil</translation>
    </message>
    <message>
        <source>The share of ratings, of players, or of each player&apos;s rows.</source>
        <translation>Der Anteil der Bewertungen, der Spieler oder der Zeilen jedes Spielers.</translation>
    </message>
    <message>
        <source>Share known</source>
        <translation>Bekannter Anteil</translation>
    </message>
    <message>
        <source>In a split by player: the share of a held-out player&apos;s rows that they are folded in from.</source>
        <translation>Bei Aufteilung nach Spielern: der Anteil der Zeilen eines zurückgehaltenen Spielers, mit denen er eingerechnet wird.</translation>
    </message>
    <message>
        <source>This makes more than %L1 cells.</source>
        <translation>Das ergibt mehr als %L1 Zellen.</translation>
    </message>
    <message>
        <source>Try fewer values.</source>
        <translation>Versuchen Sie es mit weniger Werten.</translation>
    </message>
    <message>
        <source>No backend in this sweep has such a setting.</source>
        <translation>Kein Backend in dieser Messreihe hat eine solche Einstellung.</translation>
    </message>
    <message>
        <source>A sweep varies one or two different settings.</source>
        <translation>Eine Messreihe variiert eine oder zwei verschiedene Einstellungen.</translation>
    </message>
    <message>
        <source>Give each once, with all of its values.</source>
        <translation>Geben Sie jede nur einmal an, mit all ihren Werten.</translation>
    </message>
    <message>
        <source>Training data (%)</source>
        <translation>Trainingsdaten (%)</translation>
    </message>
    <message>
        <source>The percentage of a split&apos;s training rows that the model learns from.</source>
        <translation>Der Prozentsatz der Trainingszeilen einer Aufteilung, aus dem das Modell lernt.</translation>
    </message>
    <message>
        <source>Players trained on</source>
        <translation>Spieler im Training</translation>
    </message>
    <message>
        <source>How many players the model learns from.</source>
        <translation>Von wie vielen Spielern das Modell lernt.</translation>
    </message>
    <message>
        <source>Which of the play log&apos;s measures, if not its first.</source>
        <translation>Welche Messgröße des Spielprotokolls, falls nicht die erste.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Each cell is trained on part of the data and measured on the rest.</source>
        <translation>Jede Zelle wird mit einem Teil der Daten trainiert und am Rest gemessen.</translation>
    </message>
    <message>
        <source>Table 1: how many player types?</source>
        <translation>Tabelle 1: Wie viele Spielertypen?</translation>
    </message>
    <message>
        <source>The held-out error of NMF with 3 to 9 player types, and of pPCA, on ten random 90/10 splits of the project&apos;s ratings.</source>
        <translation>Der Testfehler von NMF mit 3 bis 9 Spielertypen und von pPCA bei zehn zufälligen 90/10-Aufteilungen der Bewertungen des Projekts.</translation>
    </message>
    <message>
        <source>The ranks of NMF to try, as a range or a list.</source>
        <translation>Die zu testenden Ränge der NMF, als Bereich oder Liste.</translation>
    </message>
    <message>
        <source>Figure 6: how many readers to train on?</source>
        <translation>Abbildung 6: Wie viele Leser für das Training?</translation>
    </message>
    <message>
        <source>The held-out error of pPCA, NMF and NMF with known types, as they are trained on more and more simulated readers. It needs style labels.</source>
        <translation>Der Testfehler von pPCA, NMF und NMF mit bekannten Typen beim Training mit immer mehr simulierten Lesern. Erfordert Stil-Labels.</translation>
    </message>
    <message>
        <source>The numbers of readers to train on, as a range or a list.</source>
        <translation>Die Anzahlen der Trainingsleser, als Bereich oder Liste.</translation>
    </message>
    <message numerus="yes">
        <source>%n random split(s), each holding out %1% of the data.</source>
        <translation>
            <numerusform>%n zufällige Aufteilung, die %1 % der Daten zurückhält.</numerusform>
            <numerusform>%n zufällige Aufteilungen, die je %1 % der Daten zurückhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n random split(s), each holding out %1% of the players.</source>
        <translation>
            <numerusform>%n zufällige Aufteilung, die %1 % der Spieler zurückhält.</numerusform>
            <numerusform>%n zufällige Aufteilungen, die je %1 % der Spieler zurückhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n split(s) forward in time, each holding out the next %1% of every player&apos;s rows.</source>
        <translation>
            <numerusform>%n zeitliche Aufteilung, die die nächsten %1 % der Zeilen jedes Spielers zurückhält.</numerusform>
            <numerusform>%n zeitlich fortschreitende Aufteilungen, die je die nächsten %1 % der Zeilen jedes Spielers zurückhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Baseline (the mean)</source>
        <translation>Basislinie (Mittelwert)</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>%1 im Training</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>%1, training</source>
        <translation>%1, Training</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>This experiment is not a sweep.</source>
        <translation>Dieses Experiment ist keine Messreihe.</translation>
    </message>
    <message>
        <source>Name a sweep with --run.</source>
        <translation>Nennen Sie mit --run eine Messreihe.</translation>
    </message>
    <message>
        <source>The sweep has no such cell.</source>
        <translation>Die Messreihe hat keine solche Zelle.</translation>
    </message>
    <message>
        <source>Give a row&apos;s number, from 1 to %1.</source>
        <translation>Geben Sie eine Zeilennummer von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same mean RMSE.</source>
        <translation>„%1“ und „%2“ haben denselben mittleren RMSE.</translation>
    </message>
    <message>
        <source>“%1” has a lower RMSE than “%2” by %3</source>
        <translation>Der RMSE von „%1“ ist niedriger als der von „%2“, und zwar um %3</translation>
    </message>
    <message>
        <source>%1. The splits are too few or too alike for a test.</source>
        <translation>%1. Für einen Test sind die Aufteilungen zu wenige oder zu ähnlich.</translation>
    </message>
    <message>
        <source>%1 ± %2 (corrected paired t-test, t(%3) = %4, p %5). %6</source>
        <translation>%1 ± %2 (korrigierter gepaarter t-Test, t(%3) = %4, p %5). %6</translation>
    </message>
    <message>
        <source>That is unlikely to be chance.</source>
        <translation>Das ist wahrscheinlich kein Zufall.</translation>
    </message>
    <message>
        <source>That may be chance.</source>
        <translation>Das kann Zufall sein.</translation>
    </message>
    <message>
        <source>No cell has finished yet.</source>
        <translation>Noch ist keine Zelle fertig.</translation>
    </message>
    <message>
        <source>Resume the sweep first.</source>
        <translation>Setzen Sie zuerst die Messreihe fort.</translation>
    </message>
    <message>
        <source>These two cells have no finished split in common.</source>
        <translation>Diese beiden Zellen haben keine fertige Aufteilung gemeinsam.</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>± gives the 95% interval of the mean over splits.</source>
        <translation>± gibt das 95-%-Intervall des Mittels über die Aufteilungen an.</translation>
    </message>
    <message>
        <source>Lowest RMSE: %1.</source>
        <translation>Niedrigster RMSE: %1.</translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation>RMSE im Training</translation>
    </message>
    <message>
        <source>Rescued book</source>
        <translation>Gerettetes Buch</translation>
    </message>
    <message>
        <source>Rescued curve</source>
        <translation>Gerettete Kurve</translation>
    </message>
    <message>
        <source>Rescued rows</source>
        <translation>Gerettete Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has lost %n passage(s) that others link to: %2.</source>
        <translation>
            <numerusform>„%1“ hat %n Abschnitt verloren, auf den andere verweisen: %2.</numerusform>
            <numerusform>„%1“ hat %n Abschnitte verloren, auf die andere verweisen: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of ratings or plays lost rows, and none of their rows is excluded any more.</source>
        <translation>
            <numerusform>%n Tabelle mit Bewertungen oder Zügen hat Zeilen verloren; keine ihrer Zeilen ist mehr ausgeschlossen.</numerusform>
            <numerusform>%n Tabellen mit Bewertungen oder Zügen haben Zeilen verloren; keine ihrer Zeilen ist mehr ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing of a project was found in this file.</source>
        <translation>In dieser Datei wurde nichts von einem Projekt gefunden.</translation>
    </message>
    <message>
        <source>Restore a backup.</source>
        <translation>Stellen Sie eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The file has been replaced by another project, or by an older copy.</source>
        <translation>Die Datei wurde durch ein anderes Projekt oder eine ältere Kopie ersetzt.</translation>
    </message>
    <message>
        <source>Open it again to work on what is there now.</source>
        <translation>Öffnen Sie sie erneut, um mit dem jetzigen Inhalt zu arbeiten.</translation>
    </message>
    <message>
        <source>Another program has changed the same thing.</source>
        <translation>Ein anderes Programm hat dasselbe geändert.</translation>
    </message>
    <message>
        <source>Make the change again.</source>
        <translation>Wiederholen Sie die Änderung.</translation>
    </message>
    <message>
        <source>%1: %2 A built-in one stands in.</source>
        <translation>%1: %2 Ersatzweise wird ein eingebautes verwendet.</translation>
    </message>
    <message>
        <source>Tutorial of %1</source>
        <translation>Tutorial von %1</translation>
    </message>
    <message>
        <source>Mission %1 of %2</source>
        <translation>Mission %1 von %2</translation>
    </message>
    <message>
        <source>These curves leave the scale that performance is measured on: %1.</source>
        <translation>Diese Kurven verlassen die Skala, auf der die Leistung gemessen wird: %1.</translation>
    </message>
    <message>
        <source>Move their points onto it in the Missions workspace.</source>
        <translation>Verschieben Sie ihre Punkte im Arbeitsbereich „Missionen“ auf die Skala.</translation>
    </message>
    <message>
        <source>The project has no curve of this name.</source>
        <translation>Das Projekt hat keine Kurve dieses Namens.</translation>
    </message>
    <message>
        <source>There is no such file, and no curve of this name.</source>
        <translation>Es gibt weder eine Datei noch eine Kurve dieses Namens.</translation>
    </message>
    <message>
        <source>Give a CSV file or one of: %1.</source>
        <translation>Geben Sie eine CSV-Datei oder eines davon an: %1.</translation>
    </message>
    <message>
        <source>The file holds several curves: %1.</source>
        <translation>Die Datei enthält mehrere Kurven: %1.</translation>
    </message>
    <message>
        <source>Add them with “plotloom curve import”, then give the name of one.</source>
        <translation>Fügen Sie sie mit „plotloom curve import“ hinzu, und geben Sie dann den Namen einer davon an.</translation>
    </message>
    <message>
        <source>Add curve</source>
        <translation>Kurve hinzufügen</translation>
    </message>
    <message>
        <source>Added the curve “%1”.</source>
        <translation>Kurve „%1“ hinzugefügt.</translation>
    </message>
    <message>
        <source>Another curve has this name.</source>
        <translation>Eine andere Kurve hat diesen Namen.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Rename curve</source>
        <translation>Kurve umbenennen</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>Deleted the curve “%1”.</source>
        <translation>Kurve „%1“ gelöscht.</translation>
    </message>
    <message>
        <source>Import curves</source>
        <translation>Kurven importieren</translation>
    </message>
    <message>
        <source>Imported the curve “%1”.</source>
        <translation>Kurve „%1“ importiert.</translation>
    </message>
    <message>
        <source>Imported these curves: %1.</source>
        <translation>Diese Kurven wurden importiert: %1.</translation>
    </message>
    <message>
        <source>These values are shares of a player&apos;s reach, from 0 to 1, and a curve table has no place to say so.</source>
        <translation>Diese Werte sind Anteile der Spanne eines Spielers, von 0 bis 1; in einer Kurventabelle lässt sich das nicht vermerken.</translation>
    </message>
    <message>
        <source>Edit domain</source>
        <translation>Domäne bearbeiten</translation>
    </message>
    <message>
        <source>Set domain</source>
        <translation>Domäne festlegen</translation>
    </message>
    <message>
        <source>The mission domain is now “%1”.</source>
        <translation>Die Missionsdomäne ist jetzt „%1“.</translation>
    </message>
    <message>
        <source>The project has no mission domain.</source>
        <translation>Das Projekt hat keine Missionsdomäne.</translation>
    </message>
    <message>
        <source>Start one from its play log with “plotloom domain start PROJECT”, or add one with “plotloom domain import PROJECT %1”.</source>
        <translation>Legen Sie mit „plotloom domain start PROJECT“ eine aus dem Spielprotokoll an, oder fügen Sie mit „plotloom domain import PROJECT %1“ eine hinzu.</translation>
    </message>
    <message>
        <source>There is no such file, and no built-in domain of this name.</source>
        <translation>Es gibt weder eine Datei noch eine eingebaute Domäne dieses Namens.</translation>
    </message>
    <message>
        <source>Give a YAML file or one of: %1.</source>
        <translation>Geben Sie eine YAML-Datei oder eines davon an: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Started a domain with the log&apos;s %Ln task(s), scored from %1 to %2.</source>
        <translation>
            <numerusform>Domäne mit %Ln Aufgabe aus dem Protokoll angelegt, mit Werten von %1 bis %2.</numerusform>
            <numerusform>Domäne mit %Ln Aufgaben aus dem Protokoll angelegt, mit Werten von %1 bis %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project already has a player of this name.</source>
        <translation>Das Projekt hat bereits einen Spieler dieses Namens.</translation>
    </message>
    <message>
        <source>Remove the earlier simulated players first.</source>
        <translation>Entfernen Sie zuerst die früheren simulierten Spieler.</translation>
    </message>
    <message>
        <source>Simulate players</source>
        <translation>Spieler simulieren</translation>
    </message>
    <message numerus="yes">
        <source>Added the turns of %Ln simulated player(s).</source>
        <translation>
            <numerusform>Züge von %Ln simulierten Spieler hinzugefügt.</numerusform>
            <numerusform>Züge von %Ln simulierten Spielern hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a play log with these tasks and train again: %1.</source>
        <translation>Importieren Sie ein Spielprotokoll mit diesen Aufgaben, und trainieren Sie erneut: %1.</translation>
    </message>
    <message>
        <source>The skill model has seen none of this domain&apos;s tasks.</source>
        <translation>Das Fähigkeitsmodell kennt keine Aufgabe dieser Domäne.</translation>
    </message>
    <message>
        <source>The forecast rests on too few turns to be trusted.</source>
        <translation>Die Prognose beruht auf zu wenigen Zügen, um verlässlich zu sein.</translation>
    </message>
    <message>
        <source>Play or import more, and train again.</source>
        <translation>Spielen oder importieren Sie mehr, und trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>The skill model takes tasks that it has not seen for average ones.</source>
        <translation>Das Fähigkeitsmodell behandelt unbekannte Aufgaben als durchschnittlich.</translation>
    </message>
    <message>
        <source>For %1, along the curve “%2”, in the domain “%3”. Model “%4” (%5), seed %6. The forecast lies %7 from the curve.</source>
        <translation>Für %1, entlang der Kurve „%2“, in der Domäne „%3“. Modell „%4“ (%5), Startwert %6. Die Prognose weicht um %7 von der Kurve ab.</translation>
    </message>
    <message>
        <source>a new player</source>
        <translation>einen neuen Spieler</translation>
    </message>
    <message>
        <source>The domain no longer has all that your earlier mission named, so this is a new one.</source>
        <translation>Die Domäne enthält nicht mehr alles, was Ihre frühere Mission nannte; dies ist daher eine neue.</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 erreichte %2</translation>
    </message>
    <message>
        <source>%1: forecast %2</source>
        <translation>%1: Prognose %2</translation>
    </message>
    <message>
        <source> (90% interval %1 to %2)</source>
        <translation> (90-%-Intervall %1 bis %2)</translation>
    </message>
    <message>
        <source>, target %1</source>
        <translation>, Ziel %1</translation>
    </message>
    <message>
        <source>Generation of the search</source>
        <translation>Generation der Suche</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Simulated players are scored on the domain&apos;s own measure only.</source>
        <translation>Simulierte Spieler werden nur in der eigenen Messgröße der Domäne gewertet.</translation>
    </message>
    <message>
        <source>Choose a curve of that measure.</source>
        <translation>Wählen Sie eine Kurve mit dieser Messgröße.</translation>
    </message>
    <message>
        <source>The mission has no challenge to play.</source>
        <translation>Die Mission hat keine spielbare Herausforderung.</translation>
    </message>
    <message>
        <source>These players are simulated from the skill model: each carries on from a logged player, drawn at random. They show how far players differ and how much luck there is, but not where the model is wrong.</source>
        <translation>Diese Spieler werden mit dem Fähigkeitsmodell simuliert: Jeder knüpft an einen zufällig gezogenen Spieler aus dem Protokoll an. Sie zeigen, wie stark sich Spieler unterscheiden und wie viel Glück mitspielt, aber nicht, wo das Modell irrt.</translation>
    </message>
    <message>
        <source>These players are simulated learners of the battle game, whose knowledge grows and fades gradually.</source>
        <translation>Diese Spieler sind simulierte Lernende des Kampfspiels, deren Wissen allmählich wächst und verblasst.</translation>
    </message>
    <message>
        <source>These players are simulated learners of the battle game, who either know an answer or do not.</source>
        <translation>Diese Spieler sind simulierte Lernende des Kampfspiels, die eine Antwort entweder kennen oder nicht.</translation>
    </message>
    <message>
        <source>Each has played the tutorial. They owe nothing to the skill model, so they can show where it is wrong.</source>
        <translation>Jeder hat das Tutorial gespielt. Sie sind vom Fähigkeitsmodell unabhängig und können daher zeigen, wo es irrt.</translation>
    </message>
    <message>
        <source>challenge %1 of mission %2</source>
        <translation>Herausforderung %1 von Mission %2</translation>
    </message>
    <message>
        <source>challenge %1</source>
        <translation>Herausforderung %1</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln player(s), half scored within %1 of the curve and nine in ten within %2, luck included. Their mean is furthest off at %3: %4 for a target of %5.</source>
        <translation>
            <numerusform>Bei %Ln Spieler lag die Hälfte höchstens %1 von der Kurve entfernt, neun von zehn höchstens %2, Glück inbegriffen. Das Mittel weicht bei %3 am stärksten ab: %4 bei einem Ziel von %5.</numerusform>
            <numerusform>Von %Ln Spielern lag die Hälfte höchstens %1 von der Kurve entfernt, neun von zehn höchstens %2, Glück inbegriffen. Ihr Mittel weicht bei %3 am stärksten ab: %4 bei einem Ziel von %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Mean score, and 8 players in 10</source>
        <translation>Mittlerer Wert und 8 von 10 Spielern</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prognose</translation>
    </message>
    <message>
        <source>Mission %1, challenge %2</source>
        <translation>Mission %1, Herausforderung %2</translation>
    </message>
    <message>
        <source>How the players did</source>
        <translation>Wie die Spieler abschnitten</translation>
    </message>
    <message>
        <source>Challenge, in the order played</source>
        <translation>Herausforderung, in Spielreihenfolge</translation>
    </message>
    <message>
        <source>How near each stayed to the curve</source>
        <translation>Wie nah jeder an der Kurve blieb</translation>
    </message>
    <message>
        <source>Distance from the curve</source>
        <translation>Abstand zur Kurve</translation>
    </message>
    <message>
        <source>Players within it (%)</source>
        <translation>Spieler innerhalb davon (%)</translation>
    </message>
    <message>
        <source>Challenge by challenge</source>
        <translation>Je Herausforderung</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Herausforderung</translation>
    </message>
    <message>
        <source>10th percentile</source>
        <translation>10. Perzentil</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90. Perzentil</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Save mission</source>
        <translation>Mission speichern</translation>
    </message>
    <message>
        <source>Saved the mission “%1”.</source>
        <translation>Mission „%1“ gespeichert.</translation>
    </message>
    <message>
        <source>The project has no saved mission of this name.</source>
        <translation>Das Projekt hat keine gespeicherte Mission dieses Namens.</translation>
    </message>
    <message>
        <source>Save one with: plotloom missions save</source>
        <translation>Speichern Sie eine mit: plotloom missions save</translation>
    </message>
    <message>
        <source>The saved mission has no curve.</source>
        <translation>Die gespeicherte Mission hat keine Kurve.</translation>
    </message>
    <message>
        <source>Delete it, and save another.</source>
        <translation>Löschen Sie sie, und speichern Sie eine andere.</translation>
    </message>
    <message>
        <source>Deleted the mission “%1”.</source>
        <translation>Mission „%1“ gelöscht.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>No backend in this study has such a setting.</source>
        <translation>Kein Backend in dieser Studie hat eine solche Einstellung.</translation>
    </message>
    <message>
        <source>The project has no game to simulate and too few turns to hold any out.</source>
        <translation>Das Projekt hat kein Spiel zum Simulieren und zu wenige Züge, um welche zurückzuhalten.</translation>
    </message>
    <message>
        <source>Import a play log, or add a game with: plotloom domain import PROJECT %1</source>
        <translation>Importieren Sie ein Spielprotokoll, oder fügen Sie ein Spiel hinzu mit: plotloom domain import PROJECT %1</translation>
    </message>
    <message>
        <source>The stored model cannot be read.</source>
        <translation>Das gespeicherte Modell ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Train it again.</source>
        <translation>Trainieren Sie es erneut.</translation>
    </message>
    <message>
        <source>This model needs the backend “%1”, which is not available here. The project keeps the model.</source>
        <translation>Dieses Modell braucht das Backend „%1“, das hier nicht verfügbar ist. Das Modell bleibt im Projekt.</translation>
    </message>
    <message>
        <source>Add the backend under Plugins or with “plotloom backends add”, or train another model.</source>
        <translation>Fügen Sie das Backend unter „Plugins“ oder mit „plotloom backends add“ hinzu, oder trainieren Sie ein anderes Modell.</translation>
    </message>
    <message>
        <source>The model has no such type.</source>
        <translation>Das Modell hat keinen solchen Typ.</translation>
    </message>
    <message>
        <source>Give a number from 1 to %1.</source>
        <translation>Geben Sie eine Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>Type %1 is called “%2”.</source>
        <translation>Typ %1 heißt „%2“.</translation>
    </message>
    <message>
        <source>Name player type</source>
        <translation>Spielertyp benennen</translation>
    </message>
    <message>
        <source>This model&apos;s method finds the types itself.</source>
        <translation>Die Methode dieses Modells findet die Typen selbst.</translation>
    </message>
    <message>
        <source>Train it again with other settings.</source>
        <translation>Trainieren Sie es mit anderen Einstellungen erneut.</translation>
    </message>
    <message numerus="yes">
        <source>Players are sorted into %n type(s).</source>
        <translation>
            <numerusform>Die Spieler werden in %n Typ eingeteilt.</numerusform>
            <numerusform>Die Spieler werden in %n Typen eingeteilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the number of types</source>
        <translation>Zahl der Typen ändern</translation>
    </message>
    <message>
        <source>This model does not forecast the measure “%1”.</source>
        <translation>Dieses Modell prognostiziert die Messgröße „%1“ nicht.</translation>
    </message>
    <message>
        <source>Train a model on that measure, and leave the choice of model open.</source>
        <translation>Trainieren Sie ein Modell für diese Messgröße, und lassen Sie die Wahl des Modells offen.</translation>
    </message>
    <message>
        <source>Trained “%1” on %2.</source>
        <translation>„%1“ trainiert. Daten: %2.</translation>
    </message>
    <message>
        <source>Story model</source>
        <translation>Geschichtenmodell</translation>
    </message>
    <message>
        <source>Skill model</source>
        <translation>Fähigkeitsmodell</translation>
    </message>
    <message>
        <source>Train model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>The data have changed since this model was trained.</source>
        <translation>Die Daten haben sich seit dem Training dieses Modells geändert.</translation>
    </message>
    <message>
        <source>Train again to learn from all of them.</source>
        <translation>Trainieren Sie erneut, um aus allen zu lernen.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n simulated player(s)</source>
        <translation>
            <numerusform>%1 von %n simulierten Spieler</numerusform>
            <numerusform>%1 von %n simulierten Spielern</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n player(s)</source>
        <translation>
            <numerusform>%1 von %n Spieler</numerusform>
            <numerusform>%1 von %n Spielern</numerusform>
        </translation>
    </message>
    <message>
        <source>story model by %1, seed %2</source>
        <translation>Geschichtenmodell mit %1, Startwert %2</translation>
    </message>
    <message>
        <source>skill model by %1, seed %2</source>
        <translation>Fähigkeitsmodell mit %1, Startwert %2</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Bücher</translation>
    </message>
    <message>
        <source>Play logs</source>
        <translation>Spielprotokolle</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>the game that missions are made for</source>
        <translation>das Spiel, für das Missionen erzeugt werden</translation>
    </message>
    <message>
        <source>Saved missions</source>
        <translation>Gespeicherte Missionen</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>Startwert %1</translation>
    </message>
    <message>
        <source>“%1” holds ratings of this book.</source>
        <translation>„%1“ enthält Bewertungen dieses Buchs.</translation>
    </message>
    <message>
        <source>Remove those ratings from the project tree first.</source>
        <translation>Entfernen Sie diese Bewertungen zuerst im Projektbaum.</translation>
    </message>
    <message numerus="yes">
        <source>%n passage(s)</source>
        <translation>
            <numerusform>%n Abschnitt</numerusform>
            <numerusform>%n Abschnitte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n link(s)</source>
        <translation>
            <numerusform>%n Verweis</numerusform>
            <numerusform>%n Verweise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %Ln row(s) excluded</source>
        <translation>
            <numerusform>%1; %Ln Zeile ausgeschlossen</numerusform>
            <numerusform>%1; %Ln Zeilen ausgeschlossen</numerusform>
        </translation>
    </message>
    <message>
        <source>The project holds nothing on this player, so the prediction is the population&apos;s.</source>
        <translation>Das Projekt enthält nichts über diesen Spieler; es gilt daher die Vorhersage für die Population.</translation>
    </message>
    <message>
        <source>The project has no book.</source>
        <translation>Das Projekt hat kein Buch.</translation>
    </message>
    <message>
        <source>The project has several books.</source>
        <translation>Das Projekt hat mehrere Bücher.</translation>
    </message>
    <message>
        <source>The project has no such book.</source>
        <translation>Das Projekt hat kein solches Buch.</translation>
    </message>
    <message>
        <source>Name one of these with --book: %1.</source>
        <translation>Nennen Sie mit --book eines davon: %1.</translation>
    </message>
    <message>
        <source>The project has no story model yet.</source>
        <translation>Das Projekt hat noch kein Geschichtenmodell.</translation>
    </message>
    <message>
        <source>The project has no skill model yet.</source>
        <translation>Das Projekt hat noch kein Fähigkeitsmodell.</translation>
    </message>
    <message>
        <source>Train one with: plotloom train PROJECT %1</source>
        <translation>Trainieren Sie eines mit: plotloom train PROJECT %1</translation>
    </message>
    <message>
        <source>You will read short stories, one piece at a time, and say after each piece how much you like the story so far.

The stories that you are told, your ratings and the time of this consent are kept under a random id. They are used to learn which stories suit which readers. You are not asked for your name.

Taking part is voluntary. You can stop at any time, and delete your ratings at the foot of the page.</source>
        <translation>Sie lesen kurze Geschichten, Stück für Stück, und geben nach jedem Stück an, wie Ihnen die Geschichte bisher gefällt.

Die Geschichten, die Ihnen erzählt werden, Ihre Bewertungen und der Zeitpunkt dieser Einwilligung werden unter einer zufälligen ID gespeichert. Daraus wird gelernt, welche Geschichten zu welchen Lesern passen. Nach Ihrem Namen werden Sie nicht gefragt.

Die Teilnahme ist freiwillig. Sie können jederzeit aufhören und Ihre Bewertungen am Ende der Seite löschen.</translation>
    </message>
    <message>
        <source>Change the consent text</source>
        <translation>Einwilligungstext ändern</translation>
    </message>
    <message>
        <source>Give the names of passages as they were told, or begin another story.</source>
        <translation>Geben Sie die Namen der Abschnitte so an, wie sie erzählt wurden, oder beginnen Sie eine andere Geschichte.</translation>
    </message>
    <message>
        <source>%1 is not on the project&apos;s scale.</source>
        <translation>%1 liegt nicht auf der Skala des Projekts.</translation>
    </message>
    <message>
        <source>No story of this book begins in this way and reaches an ending.</source>
        <translation>Keine Geschichte dieses Buchs beginnt so und erreicht ein Ende.</translation>
    </message>
    <message>
        <source>Give every passage told so far, from the start, or begin another story.</source>
        <translation>Nennen Sie alle bisher erzählten Abschnitte von Anfang an, oder beginnen Sie eine andere Geschichte.</translation>
    </message>
    <message>
        <source>This story has ended.</source>
        <translation>Diese Geschichte ist zu Ende.</translation>
    </message>
    <message>
        <source>Leave out the path to begin another.</source>
        <translation>Lassen Sie den Pfad weg, um eine andere zu beginnen.</translation>
    </message>
    <message>
        <source>A rating is of a story so far, and this one is empty.</source>
        <translation>Eine Bewertung gilt der bisherigen Geschichte, und diese ist leer.</translation>
    </message>
    <message>
        <source>Give every passage told so far, from the start.</source>
        <translation>Nennen Sie alle bisher erzählten Abschnitte, von Anfang an.</translation>
    </message>
    <message>
        <source>A person&apos;s data are not stored under a simulated player.</source>
        <translation>Die Daten einer Person werden nicht unter einem simulierten Spieler gespeichert.</translation>
    </message>
    <message>
        <source>An earlier post of this player had this id and other contents.</source>
        <translation>Eine frühere Übermittlung dieses Spielers hatte diese ID, aber einen anderen Inhalt.</translation>
    </message>
    <message>
        <source>Give each post a new id, and repeat an id only to retry its post.</source>
        <translation>Geben Sie jeder Übermittlung eine neue ID, und wiederholen Sie eine ID nur bei einem erneuten Versuch.</translation>
    </message>
    <message>
        <source>This is not one of the ratings on offer.</source>
        <translation>Diese Bewertung steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>This is not the part of the story that waits for a rating.</source>
        <translation>Das ist nicht der Teil der Geschichte, der auf eine Bewertung wartet.</translation>
    </message>
    <message>
        <source>The model could not be trained again, and stays as it was.</source>
        <translation>Das Modell konnte nicht neu trainiert werden und bleibt unverändert.</translation>
    </message>
    <message>
        <source>Trained again on the latest data.</source>
        <translation>Mit den neuesten Daten neu trainiert.</translation>
    </message>
    <message>
        <source>Served on %1</source>
        <translation>Server am %1</translation>
    </message>
    <message>
        <source>This is not a Plotloom project.</source>
        <translation>Das ist kein Plotloom-Projekt.</translation>
    </message>
    <message>
        <source>Give a .plotloom file. Books and tables are imported into a project.</source>
        <translation>Geben Sie eine .plotloom-Datei an. Bücher und Tabellen werden in ein Projekt importiert.</translation>
    </message>
    <message>
        <source>The project is damaged: %1.</source>
        <translation>Das Projekt ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>Restore a backup, or rescue what is left. Both are in the File menu, and are the commands “backups” and “rescue”.</source>
        <translation>Stellen Sie eine Sicherung wieder her, oder retten Sie, was übrig ist. Beides finden Sie im Menü „Datei“ und als Befehle „backups“ und „rescue“.</translation>
    </message>
    <message>
        <source>Another program is changing the project: %1.</source>
        <translation>Ein anderes Programm ändert gerade das Projekt: %1.</translation>
    </message>
    <message>
        <source>Let it finish, then open the project again.</source>
        <translation>Warten Sie, bis es fertig ist, und öffnen Sie das Projekt dann erneut.</translation>
    </message>
    <message>
        <source>The disk is full, so the project was left as it was.</source>
        <translation>Der Datenträger ist voll; das Projekt blieb daher unverändert.</translation>
    </message>
    <message>
        <source>Make room, or put the project on another disk.</source>
        <translation>Schaffen Sie Platz, oder legen Sie das Projekt auf einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>The project or its folder is read-only, so it was left as it was.</source>
        <translation>Das Projekt oder sein Ordner ist schreibgeschützt; es blieb daher unverändert.</translation>
    </message>
    <message>
        <source>Allow writing to both, or work on a copy in another folder.</source>
        <translation>Erlauben Sie das Schreiben in beide, oder arbeiten Sie mit einer Kopie in einem anderen Ordner.</translation>
    </message>
    <message>
        <source>The project cannot be opened or written: %1.</source>
        <translation>Das Projekt kann nicht geöffnet oder geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>its table “%1” does not fit the others</source>
        <translation>seine Tabelle „%1“ passt nicht zu den anderen</translation>
    </message>
    <message>
        <source>The project has format %1, and this Plotloom reads up to format %2.</source>
        <translation>Das Projekt hat das Format %1; dieses Plotloom liest nur bis Format %2.</translation>
    </message>
    <message>
        <source>Update Plotloom. The file was not changed.</source>
        <translation>Aktualisieren Sie Plotloom. Die Datei wurde nicht geändert.</translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation>Dieses Projekt gibt es nicht.</translation>
    </message>
    <message>
        <source>Check the name and the folder, or create a new project.</source>
        <translation>Prüfen Sie den Namen und den Ordner, oder erstellen Sie ein neues Projekt.</translation>
    </message>
    <message>
        <source>The project has an older format.</source>
        <translation>Das Projekt hat ein älteres Format.</translation>
    </message>
    <message>
        <source>Open it again, which brings it up to date.</source>
        <translation>Öffnen Sie es erneut; dabei wird es aktualisiert.</translation>
    </message>
    <message>
        <source>Choose another name, or remove that file first.</source>
        <translation>Wählen Sie einen anderen Namen, oder entfernen Sie zuerst diese Datei.</translation>
    </message>
    <message>
        <source>The file cannot be copied for the rescue.</source>
        <translation>Die Datei kann für die Rettung nicht kopiert werden.</translation>
    </message>
    <message>
        <source>Check its name, and that the folder for temporary files has room.</source>
        <translation>Prüfen Sie ihren Namen und ob im Ordner für temporäre Dateien Platz ist.</translation>
    </message>
    <message numerus="yes">
        <source>Stories no longer go by %1, which affects %Ln rating(s).</source>
        <translation>
            <numerusform>Geschichten führen nicht mehr über %1; das betrifft %Ln Bewertung.</numerusform>
            <numerusform>Geschichten führen nicht mehr über %1; das betrifft %Ln Bewertungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ratings are kept, and models still learn from them. Undo restores the way.</source>
        <translation>Die Bewertungen bleiben erhalten, und Modelle lernen weiter daraus. „Rückgängig“ stellt den Weg wieder her.</translation>
    </message>
    <message>
        <source>Settings belong to a backend.</source>
        <translation>Einstellungen gehören zu einem Backend.</translation>
    </message>
    <message>
        <source>Name it with --backend.</source>
        <translation>Nennen Sie es mit --backend.</translation>
    </message>
    <message>
        <source>The model has seen no ratings of this book, so it cannot tell its stories apart.</source>
        <translation>Das Modell kennt keine Bewertungen dieses Buchs und kann seine Geschichten daher nicht unterscheiden.</translation>
    </message>
    <message>
        <source>Import ratings of it and train again.</source>
        <translation>Importieren Sie Bewertungen dazu, und trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>This book is passed over: none of its stories ends within the limits.</source>
        <translation>Dieses Buch wird übergangen: Keine seiner Geschichten endet innerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>Check its links, conditions and tags, or allow other lengths.</source>
        <translation>Prüfen Sie seine Verweise, Bedingungen und Tags, oder erlauben Sie andere Längen.</translation>
    </message>
    <message>
        <source>Front matter</source>
        <translation>Vorspann</translation>
    </message>
    <message>
        <source>Back matter</source>
        <translation>Anhang</translation>
    </message>
    <message>
        <source>Headers and footers</source>
        <translation>Kopf- und Fußzeilen</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, Seite %2</translation>
    </message>
    <message>
        <source>It was taken as the start of passage %1.</source>
        <translation>Die Stelle wurde als Beginn von Abschnitt %1 gewertet.</translation>
    </message>
    <message>
        <source>It was not taken as the start of passage %1.</source>
        <translation>Die Stelle wurde nicht als Beginn von Abschnitt %1 gewertet.</translation>
    </message>
    <message>
        <source>It was taken as a link to %1.</source>
        <translation>Die Stelle wurde als Verweis auf %1 gewertet.</translation>
    </message>
    <message>
        <source>It was not taken as a link to %1.</source>
        <translation>Die Stelle wurde nicht als Verweis auf %1 gewertet.</translation>
    </message>
    <message>
        <source>The heading %1 is out of order.</source>
        <translation>Die Überschrift %1 steht außer der Reihe.</translation>
    </message>
    <message>
        <source>The heading %1 stands where %2 should be.</source>
        <translation>Die Überschrift %1 steht dort, wo %2 stehen sollte.</translation>
    </message>
    <message>
        <source>Another heading also has the number %1.</source>
        <translation>Eine andere Überschrift hat ebenfalls die Nummer %1.</translation>
    </message>
    <message>
        <source>%1 fits the sequence, but does not look like the other headings.</source>
        <translation>%1 passt in die Folge, sieht aber nicht wie die anderen Überschriften aus.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The book has no page or anchor “%1”.</source>
        <translation>Das Buch hat keine Seite und keinen Anker „%1“.</translation>
    </message>
    <message>
        <source>The heading %1 is missing, and its section seems to start here.</source>
        <translation>Die Überschrift %1 fehlt; ihr Abschnitt scheint hier zu beginnen.</translation>
    </message>
    <message>
        <source>The heading %1 seems to have slipped into the text.</source>
        <translation>Die Überschrift %1 scheint in den Text gerutscht zu sein.</translation>
    </message>
    <message>
        <source>The book has no section %1.</source>
        <translation>Das Buch hat keinen Abschnitt %1.</translation>
    </message>
    <message>
        <source>There is no list named %1.</source>
        <translation>Es gibt keine Liste namens %1.</translation>
    </message>
    <message>
        <source>These sections have no reference to them, so their numbers are pinned: %1.</source>
        <translation>Auf diese Abschnitte verweist nichts, daher werden ihre Nummern fixiert: %1.</translation>
    </message>
    <message>
        <source>If readers work these numbers out, add a choice that leads to each.</source>
        <translation>Wenn Leser diese Nummern selbst herausfinden, fügen Sie je eine Wahl hinzu, die dorthin führt.</translation>
    </message>
    <message>
        <source>The %1 in “…%2…” may or may not be a reference.</source>
        <translation>Ob %1 in „…%2…“ ein Verweis ist, ist unklar.</translation>
    </message>
    <message>
        <source>This is an RTF document, which cannot be imported.</source>
        <translation>Das ist ein RTF-Dokument; es kann nicht importiert werden.</translation>
    </message>
    <message>
        <source>Save it as DOCX or as plain text.</source>
        <translation>Speichern Sie es als DOCX oder als reinen Text.</translation>
    </message>
    <message>
        <source>This is source code or data, not a book.</source>
        <translation>Das sind Quellcode oder Daten, kein Buch.</translation>
    </message>
    <message>
        <source>Choose the file that holds the story.</source>
        <translation>Wählen Sie die Datei, die die Geschichte enthält.</translation>
    </message>
    <message>
        <source>This is a table, such as a CSV file, not a book.</source>
        <translation>Das ist eine Tabelle, etwa eine CSV-Datei, kein Buch.</translation>
    </message>
    <message>
        <source>Import it as ratings or as plays, or choose the file that holds the story.</source>
        <translation>Importieren Sie sie als Bewertungen oder Spielprotokoll, oder wählen Sie die Datei, die die Geschichte enthält.</translation>
    </message>
    <message>
        <source>This page has no sections of its own, but links to other files.</source>
        <translation>Diese Seite hat keine eigenen Abschnitte, sondern verweist auf andere Dateien.</translation>
    </message>
    <message>
        <source>Import the folder or a zip that holds all the pages.</source>
        <translation>Importieren Sie den Ordner oder ein ZIP-Archiv mit allen Seiten.</translation>
    </message>
    <message>
        <source>The text has numbered parts, but no sections that refer to each other.</source>
        <translation>Der Text hat nummerierte Teile, aber keine Abschnitte, die aufeinander verweisen.</translation>
    </message>
    <message>
        <source>Write references such as “turn to 12”, or give the book&apos;s own wording in the setting “phrases”.</source>
        <translation>Schreiben Sie Verweise wie „weiter bei 12“, oder geben Sie den Wortlaut des Buchs in der Einstellung „phrases“ an.</translation>
    </message>
    <message>
        <source>The text has no sections: neither numbered ones, nor any that hyperlinks lead to.</source>
        <translation>Der Text hat keine Abschnitte: weder nummerierte noch solche, zu denen Hyperlinks führen.</translation>
    </message>
    <message>
        <source>Put each section&apos;s number on a line of its own, and write references such as “turn to 12”.</source>
        <translation>Setzen Sie die Nummer jedes Abschnitts in eine eigene Zeile, und schreiben Sie Verweise wie „weiter bei 12“.</translation>
    </message>
    <message>
        <source>A passage already starts here.</source>
        <translation>Hier beginnt bereits ein Abschnitt.</translation>
    </message>
    <message>
        <source>Choose other text, or merge that passage first.</source>
        <translation>Wählen Sie anderen Text, oder vereinen Sie diesen Abschnitt zuerst mit dem vorigen.</translation>
    </message>
    <message>
        <source>This is the only passage.</source>
        <translation>Das ist der einzige Abschnitt.</translation>
    </message>
    <message>
        <source>Start another one first, or cancel the import.</source>
        <translation>Beginnen Sie zuerst einen weiteren, oder brechen Sie den Import ab.</translation>
    </message>
    <message>
        <source>Another passage is already named “%1”.</source>
        <translation>Ein anderer Abschnitt heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>There is no passage before this one.</source>
        <translation>Vor diesem Abschnitt gibt es keinen.</translation>
    </message>
    <message>
        <source>Click in the later of the two passages.</source>
        <translation>Klicken Sie in den späteren der beiden Abschnitte.</translation>
    </message>
    <message>
        <source>No text is selected.</source>
        <translation>Es ist kein Text ausgewählt.</translation>
    </message>
    <message>
        <source>Select the number or the words that should lead somewhere.</source>
        <translation>Wählen Sie die Zahl oder die Wörter aus, die zum Verweis werden sollen.</translation>
    </message>
    <message>
        <source>There is no link here.</source>
        <translation>Hier ist kein Verweis.</translation>
    </message>
    <message>
        <source>Click on an underlined number first.</source>
        <translation>Klicken Sie zuerst auf eine unterstrichene Zahl.</translation>
    </message>
    <message>
        <source>The book may or may not start at %1.</source>
        <translation>Ob das Buch bei %1 beginnt, ist unklar.</translation>
    </message>
    <message>
        <source>The book has no first passage.</source>
        <translation>Das Buch hat keinen ersten Abschnitt.</translation>
    </message>
    <message>
        <source>Select a passage in the studio and tick “Stories start here”.</source>
        <translation>Wählen Sie im Studio einen Abschnitt aus, und aktivieren Sie „Geschichten beginnen hier“.</translation>
    </message>
    <message>
        <source>A choice leads to “%1”, which does not exist.</source>
        <translation>Eine Wahl führt zu „%1“, aber diesen Abschnitt gibt es nicht.</translation>
    </message>
    <message>
        <source>Create that passage or change the link.</source>
        <translation>Erstellen Sie diesen Abschnitt, oder ändern Sie den Verweis.</translation>
    </message>
    <message>
        <source>No story reaches this passage.</source>
        <translation>Keine Geschichte erreicht diesen Abschnitt.</translation>
    </message>
    <message>
        <source>Link to it from a passage that readers see.</source>
        <translation>Verweisen Sie von einem Abschnitt darauf, den Leser sehen.</translation>
    </message>
    <message>
        <source>No ending can be reached from here.</source>
        <translation>Von hier ist kein Ende erreichbar.</translation>
    </message>
    <message>
        <source>Stories go on by an ending’s choices. Remove them for stories to stop here.</source>
        <translation>Über die Wahlmöglichkeiten eines Endes gehen Geschichten weiter. Entfernen Sie sie, damit Geschichten hier enden.</translation>
    </message>
    <message>
        <source>Add a choice that leads towards an ending.</source>
        <translation>Fügen Sie eine Wahl hinzu, die auf ein Ende zuführt.</translation>
    </message>
    <message>
        <source>Stories stop here, but it is not marked as an ending.</source>
        <translation>Geschichten hören hier auf, aber der Abschnitt ist nicht als Ende markiert.</translation>
    </message>
    <message>
        <source>Mark it as an ending or add a choice.</source>
        <translation>Markieren Sie ihn als Ende, oder fügen Sie eine Wahl hinzu.</translation>
    </message>
    <message>
        <source>This passage leads back to itself.</source>
        <translation>Dieser Abschnitt führt zu sich selbst zurück.</translation>
    </message>
    <message>
        <source>Links form a loop among %L1 passages: %2.</source>
        <translation>Verweise bilden eine Schleife aus %L1 Abschnitten: %2.</translation>
    </message>
    <message>
        <source>Nothing, if readers are meant to come back.</source>
        <translation>Nicht nötig, wenn Leser zurückkehren sollen.</translation>
    </message>
    <message>
        <source>In the effects: %1</source>
        <translation>In den Wirkungen: %1</translation>
    </message>
    <message>
        <source>In the condition of “%1”: %2</source>
        <translation>In der Bedingung von „%1“: %2</translation>
    </message>
    <message>
        <source>No choice depends on the variable “%1”.</source>
        <translation>Keine Wahl hängt von der Variablen „%1“ ab.</translation>
    </message>
    <message>
        <source>Use it in a condition, or remove it.</source>
        <translation>Verwenden Sie sie in einer Bedingung, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Conditions keep every reader from this passage.</source>
        <translation>Bedingungen halten alle Leser von diesem Abschnitt fern.</translation>
    </message>
    <message>
        <source>Mend the choices on the way here that never open.</source>
        <translation>Korrigieren Sie die Wahlmöglichkeiten auf dem Weg hierher, die sich nie öffnen.</translation>
    </message>
    <message>
        <source>A reader can arrive here with every choice closed.</source>
        <translation>Ein Leser kann hier ankommen, ohne dass ihm eine Wahl offensteht.</translation>
    </message>
    <message>
        <source>Add a choice without a condition, or loosen a condition.</source>
        <translation>Fügen Sie eine Wahl ohne Bedingung hinzu, oder lockern Sie eine Bedingung.</translation>
    </message>
    <message>
        <source>The choice “%1” never opens, however a reader gets here.</source>
        <translation>Die Wahl „%1“ öffnet sich nie, gleich wie ein Leser hierher gelangt.</translation>
    </message>
    <message>
        <source>Change its condition, or add the effects that it needs.</source>
        <translation>Ändern Sie ihre Bedingung, oder fügen Sie die nötigen Wirkungen hinzu.</translation>
    </message>
    <message>
        <source>The choice “%2” did not open in %L1 random playthroughs. There are too many ways here to try them all.</source>
        <translation>Die Wahl „%2“ hat sich in %L1 zufälligen Durchläufen nie geöffnet. Es führen zu viele Wege hierher, um alle zu prüfen.</translation>
    </message>
    <message>
        <source>Make sure that a reader can meet its condition.</source>
        <translation>Stellen Sie sicher, dass ein Leser ihre Bedingung erfüllen kann.</translation>
    </message>
    <message>
        <source>A reader can be left going round from here, with every way out closed for good.</source>
        <translation>Ein Leser kann ab hier im Kreis laufen, weil jeder Ausweg endgültig verschlossen ist.</translation>
    </message>
    <message>
        <source>Add a way out without a condition, or loosen a condition.</source>
        <translation>Fügen Sie einen Ausweg ohne Bedingung hinzu, oder lockern Sie eine Bedingung.</translation>
    </message>
    <message>
        <source>A link could not lead to a passage of this name.</source>
        <translation>Zu einem Abschnitt dieses Namens könnte kein Verweis führen.</translation>
    </message>
    <message>
        <source>Give it a name without square brackets, |, -&gt;, &lt;- or ://.</source>
        <translation>Geben Sie ihm einen Namen ohne eckige Klammern, |, -&gt;, &lt;- oder ://.</translation>
    </message>
    <message>
        <source>This is longer than %L1 characters.</source>
        <translation>Das ist länger als %L1 Zeichen.</translation>
    </message>
    <message>
        <source>Spread it over several passages.</source>
        <translation>Verteilen Sie es auf mehrere Abschnitte.</translation>
    </message>
    <message>
        <source>Join conditions with “and” or “or”, as in: has_key and gold &gt;= 3</source>
        <translation>Verknüpfen Sie Bedingungen mit „and“ oder „or“, etwa: has_key and gold &gt;= 3</translation>
    </message>
    <message>
        <source>Put each effect on a line of its own.</source>
        <translation>Schreiben Sie jede Wirkung in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Nach „%1“ fehlt etwas.</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>„%1“ gehört nicht hierher.</translation>
    </message>
    <message>
        <source>Write an effect such as: has_key = true, or: gold += 2</source>
        <translation>Schreiben Sie eine Wirkung wie: has_key = true oder: gold += 2</translation>
    </message>
    <message>
        <source>Give a variable, a whole number, true, false or visited(passage).</source>
        <translation>Geben Sie eine Variable, eine ganze Zahl, true, false oder visited(Abschnitt) an.</translation>
    </message>
    <message>
        <source>Numbers go up to %L1.</source>
        <translation>Zahlen reichen bis %L1.</translation>
    </message>
    <message>
        <source>Name a passage in brackets, as in: visited(Cellar)</source>
        <translation>Nennen Sie in Klammern einen Abschnitt, etwa: visited(Keller)</translation>
    </message>
    <message>
        <source>Close the bracket. A passage’s name that holds brackets needs quotation marks.</source>
        <translation>Schließen Sie die Klammer. Ein Abschnittsname, der Klammern enthält, braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>Conditions are obeyed.</source>
        <translation>Bedingungen werden beachtet.</translation>
    </message>
    <message>
        <source>Conditions are ignored in counting and measuring stories, since the variables can take too many values.</source>
        <translation>Beim Zählen und Messen der Geschichten werden Bedingungen ignoriert, da die Variablen zu viele Werte annehmen können.</translation>
    </message>
    <message>
        <source>Stories that come back to a passage with nothing changed are not counted.</source>
        <translation>Geschichten, die ohne jede Änderung zu einem Abschnitt zurückkehren, werden nicht gezählt.</translation>
    </message>
    <message>
        <source>Stories that come back to a passage are not counted.</source>
        <translation>Geschichten, die zu einem Abschnitt zurückkehren, werden nicht gezählt.</translation>
    </message>
    <message>
        <source>The loops are too tangled to try every way through them, so stories that take a link which closes a loop are not counted.</source>
        <translation>Die Schleifen sind zu verwickelt, um alle Wege zu prüfen. Geschichten über einen Verweis, der eine Schleife schließt, werden daher nicht gezählt.</translation>
    </message>
    <message>
        <source>Chances are for a reader who chooses at random.</source>
        <translation>Die Wahrscheinlichkeiten gelten für einen Leser, der zufällig wählt.</translation>
    </message>
    <message>
        <source>Chances are estimated from %L1 random playthroughs.</source>
        <translation>Die Wahrscheinlichkeiten sind aus %L1 zufälligen Durchläufen geschätzt.</translation>
    </message>
    <message>
        <source>%1 reach no ending.</source>
        <translation>%1 erreichen kein Ende.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>about %L1 × 10%2</source>
        <translation>etwa %L1 × 10%2</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 passages.</source>
        <translation>Die Datei überschreitet die Grenze von %L1 Abschnitten.</translation>
    </message>
    <message>
        <source>there is no plot point named “%1”</source>
        <translation>es gibt keinen Handlungspunkt namens „%1“</translation>
    </message>
    <message>
        <source>a plan can have no more than %L1 plot points</source>
        <translation>ein Plan darf höchstens %L1 Handlungspunkte haben</translation>
    </message>
    <message>
        <source>“%1” is a line of marks, not the name of a plot point</source>
        <translation>„%1“ besteht nur aus Sonderzeichen und ist kein Name eines Handlungspunkts</translation>
    </message>
    <message>
        <source>an earlier row is also named “%1”</source>
        <translation>eine frühere Zeile heißt ebenfalls „%1“</translation>
    </message>
    <message>
        <source>A plot point has no name.</source>
        <translation>Ein Handlungspunkt hat keinen Namen.</translation>
    </message>
    <message>
        <source>Name it or remove it.</source>
        <translation>Benennen oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>A link cannot lead to this name.</source>
        <translation>Zu diesem Namen kann kein Verweis führen.</translation>
    </message>
    <message>
        <source>Leave out square brackets, arrows and |.</source>
        <translation>Lassen Sie eckige Klammern, Pfeile und | weg.</translation>
    </message>
    <message>
        <source>Another plot point has this name.</source>
        <translation>Ein anderer Handlungspunkt hat diesen Namen.</translation>
    </message>
    <message>
        <source>Its text holds a link.</source>
        <translation>Sein Text enthält einen Verweis.</translation>
    </message>
    <message>
        <source>Take the link out: links follow from the constraints.</source>
        <translation>Entfernen Sie den Verweis: Verweise ergeben sich aus den Vorgaben.</translation>
    </message>
    <message>
        <source>A plan can have no more than %L1 plot points.</source>
        <translation>Ein Plan darf höchstens %L1 Handlungspunkte haben.</translation>
    </message>
    <message>
        <source>Remove some.</source>
        <translation>Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>No plot point ends a story.</source>
        <translation>Kein Handlungspunkt beendet eine Geschichte.</translation>
    </message>
    <message>
        <source>Mark at least one as an ending.</source>
        <translation>Markieren Sie mindestens einen als Ende.</translation>
    </message>
    <message>
        <source>This can never happen.</source>
        <translation>Das kann nie eintreten.</translation>
    </message>
    <message>
        <source>No story that holds it gets from a start to an ending.</source>
        <translation>Keine Geschichte, die ihn enthält, führt von einem Anfang zu einem Ende.</translation>
    </message>
    <message>
        <source>Loosen a constraint.</source>
        <translation>Lockern Sie eine Vorgabe.</translation>
    </message>
    <message>
        <source>Each of these must come before another, so no story holds them all: %1.</source>
        <translation>Jeder davon muss vor einem anderen kommen; keine Geschichte enthält daher alle: %1.</translation>
    </message>
    <message>
        <source>Drop one of those constraints, unless that is meant.</source>
        <translation>Streichen Sie eine dieser Vorgaben, falls das nicht gewollt ist.</translation>
    </message>
    <message>
        <source>The book would have more than %L1 links.</source>
        <translation>Das Buch hätte mehr als %L1 Verweise.</translation>
    </message>
    <message>
        <source>The book would have more than %L1 characters.</source>
        <translation>Das Buch hätte mehr als %L1 Zeichen.</translation>
    </message>
    <message>
        <source>No story gets from a start to an ending within the constraints.</source>
        <translation>Keine Geschichte führt unter diesen Vorgaben von einem Anfang zu einem Ende.</translation>
    </message>
    <message>
        <source>Loosen a constraint on an ending or a start.</source>
        <translation>Lockern Sie eine Vorgabe für ein Ende oder einen Anfang.</translation>
    </message>
    <message>
        <source>Too large to build; stories, by a rough estimate: %1</source>
        <translation>Zu groß zum Aufbauen; Geschichten, grob geschätzt: %1</translation>
    </message>
    <message>
        <source>%1, %2; stories: %3</source>
        <translation>%1, %2; Geschichten: %3</translation>
    </message>
    <message>
        <source>The book would have more than %L1 passages.</source>
        <translation>Das Buch hätte mehr als %L1 Abschnitte.</translation>
    </message>
    <message>
        <source>The plot points can come in too many orders to work through.</source>
        <translation>Für die Handlungspunkte sind zu viele Reihenfolgen möglich, um alle durchzugehen.</translation>
    </message>
    <message>
        <source>Add constraints, so that the plot points can come in fewer orders.</source>
        <translation>Fügen Sie Vorgaben hinzu, damit weniger Reihenfolgen möglich sind.</translation>
    </message>
    <message>
        <source>Each of these would have to come before another: %1.</source>
        <translation>Jeder davon müsste vor einem anderen kommen: %1.</translation>
    </message>
    <message>
        <source>These would all have to happen, but exclude each other: %1.</source>
        <translation>Diese müssten alle eintreten, schließen sich aber aus: %1.</translation>
    </message>
    <message>
        <source>It requires an ending, after which nothing happens: %1.</source>
        <translation>Er setzt ein Ende voraus, nach dem nichts mehr geschieht: %1.</translation>
    </message>
    <message>
        <source>These would all have to happen, but a story has only one start: %1.</source>
        <translation>Diese müssten alle eintreten, aber eine Geschichte hat nur einen Anfang: %1.</translation>
    </message>
    <message>
        <source>“%1” is a start, but would have to come after: %2.</source>
        <translation>„%1“ ist ein Anfang, müsste aber folgen auf: %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>There is no variable named “%1”.</source>
        <translation>Es gibt keine Variable namens „%1“.</translation>
    </message>
    <message>
        <source>Add it to the book’s variables, or correct the name.</source>
        <translation>Fügen Sie sie zu den Variablen des Buchs hinzu, oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>Correct the name in visited().</source>
        <translation>Korrigieren Sie den Namen in visited().</translation>
    </message>
    <message>
        <source>This is a number, where true or false is needed.</source>
        <translation>Das ist eine Zahl; nötig ist true oder false.</translation>
    </message>
    <message>
        <source>Write true or false, or compare the number, as in: gold &gt; 0</source>
        <translation>Schreiben Sie true oder false, oder vergleichen Sie die Zahl, etwa: gold &gt; 0</translation>
    </message>
    <message>
        <source>This is true or false, where a number is needed.</source>
        <translation>Das ist true oder false; nötig ist eine Zahl.</translation>
    </message>
    <message>
        <source>Use a counter or a number.</source>
        <translation>Verwenden Sie einen Zähler oder eine Zahl.</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>A book holds at most %L1 passages.</source>
        <translation>Ein Buch enthält höchstens %L1 Abschnitte.</translation>
    </message>
    <message>
        <source>Go on in another book.</source>
        <translation>Fahren Sie in einem anderen Buch fort.</translation>
    </message>
    <message>
        <source>A choice already leads to “%1”.</source>
        <translation>Eine Wahl führt bereits zu „%1“.</translation>
    </message>
    <message>
        <source>For a second one, type a link with other words: [[words-&gt;%1]]</source>
        <translation>Tippen Sie für eine zweite einen Verweis mit anderen Worten: [[Worte-&gt;%1]]</translation>
    </message>
    <message>
        <source>This link is part of a macro.</source>
        <translation>Dieser Verweis ist Teil eines Makros.</translation>
    </message>
    <message>
        <source>Remove the macro from the passage’s text.</source>
        <translation>Entfernen Sie das Makro aus dem Text des Abschnitts.</translation>
    </message>
    <message>
        <source>The table names no play style. Its columns are: %1</source>
        <translation>Die Tabelle nennt keinen Spielstil. Ihre Spalten sind: %1</translation>
    </message>
    <message>
        <source>Add a column for each of these that you use: %1.</source>
        <translation>Fügen Sie für jeden dieser Stile, den Sie verwenden, eine Spalte hinzu: %1.</translation>
    </message>
    <message>
        <source>the weight of %1 is below 0</source>
        <translation>das Gewicht von %1 liegt unter 0</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Kämpfer</translation>
    </message>
    <message>
        <source>Power gamer</source>
        <translation>Powergamer</translation>
    </message>
    <message>
        <source>Tactician</source>
        <translation>Taktiker</translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Erzähler</translation>
    </message>
    <message>
        <source>Method actor</source>
        <translation>Schauspieler</translation>
    </message>
    <message>
        <source>the project has no book “%1”</source>
        <translation>das Projekt hat kein Buch „%1“</translation>
    </message>
    <message>
        <source>an earlier row gives “%1” another label</source>
        <translation>eine frühere Zeile gibt „%1“ ein anderes Label</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>„%1“ ist als Name einer Variablen nicht möglich.</translation>
    </message>
    <message>
        <source>Start with a letter and use letters, digits and _, as in has_key. The words and, or, not, true, false and visited are taken.</source>
        <translation>Beginnen Sie mit einem Buchstaben, und verwenden Sie Buchstaben, Ziffern und _, wie in has_key. Die Wörter and, or, not, true, false und visited sind reserviert.</translation>
    </message>
    <message>
        <source>Another variable is already named “%1”.</source>
        <translation>Eine andere Variable heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>A relative curve sets each model other targets, so they cannot be compared on it.</source>
        <translation>Eine relative Kurve setzt jedem Modell andere Ziele; die Modelle lassen sich daran nicht vergleichen.</translation>
    </message>
    <message>
        <source>Give an absolute curve.</source>
        <translation>Geben Sie eine absolute Kurve an.</translation>
    </message>
    <message>
        <source>The project has no logged players to simulate others from.</source>
        <translation>Das Projekt hat keine protokollierten Spieler, aus denen sich andere simulieren lassen.</translation>
    </message>
    <message>
        <source>Import a play log.</source>
        <translation>Importieren Sie ein Spielprotokoll.</translation>
    </message>
    <message>
        <source>Simulated readers rate by style labels, and no passage has one.</source>
        <translation>Simulierte Leser bewerten nach Stil-Labels, aber kein Abschnitt hat eines.</translation>
    </message>
    <message>
        <source>Import a table of labels with: plotloom labels import PROJECT FILE</source>
        <translation>Importieren Sie eine Tabelle mit Labels: plotloom labels import PROJECT FILE</translation>
    </message>
    <message>
        <source>There are too few turns both to learn from and to forecast.</source>
        <translation>Es gibt zu wenige Züge, um sowohl zu lernen als auch zu prognostizieren.</translation>
    </message>
    <message>
        <source>Import a log in which some players have at least five turns.</source>
        <translation>Importieren Sie ein Protokoll, in dem einige Spieler mindestens fünf Züge haben.</translation>
    </message>
    <message>
        <source>Split this way, the data are too few both to learn from and to test on.</source>
        <translation>So aufgeteilt reichen die Daten nicht für Training und Test.</translation>
    </message>
    <message>
        <source>Choose another kind of split or fewer repeats, or import more data.</source>
        <translation>Wählen Sie eine andere Aufteilung oder weniger Wiederholungen, oder importieren Sie mehr Daten.</translation>
    </message>
    <message numerus="yes">
        <source>The split leaves only %n player(s) to train on.</source>
        <translation>
            <numerusform>Die Aufteilung lässt nur %n Spieler für das Training übrig.</numerusform>
            <numerusform>Die Aufteilung lässt nur %n Spieler für das Training übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its predictions are not finite numbers.</source>
        <translation>Die Vorhersagen sind keine endlichen Zahlen.</translation>
    </message>
    <message>
        <source>The work stopped: %1</source>
        <translation>Der Vorgang wurde abgebrochen: %1</translation>
    </message>
    <message>
        <source>These are more than %1 values.</source>
        <translation>Das sind mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>Take larger steps, as in 10..200:10.</source>
        <translation>Wählen Sie größere Schritte, etwa 10..200:10.</translation>
    </message>
    <message>
        <source>“%1” is not a range.</source>
        <translation>„%1“ ist kein Bereich.</translation>
    </message>
    <message>
        <source>Write it from low to high, as 3..9, with a step as 0.1..0.5:0.1, or with a factor as 1..1000x10.</source>
        <translation>Schreiben Sie ihn aufsteigend wie 3..9, mit Schrittweite wie 0.1..0.5:0.1 oder mit Faktor wie 1..1000x10.</translation>
    </message>
    <message>
        <source>There are no values to try.</source>
        <translation>Es gibt keine Werte zum Testen.</translation>
    </message>
    <message>
        <source>Give a range such as 3..9, or a list such as 1,2,5.</source>
        <translation>Geben Sie einen Bereich wie 3..9 oder eine Liste wie 1,2,5 an.</translation>
    </message>
    <message>
        <source>Entities are not loaded, so these stand as names in square brackets: %1.</source>
        <translation>Entitäten werden nicht geladen; diese stehen daher als Namen in eckigen Klammern: %1.</translation>
    </message>
    <message>
        <source>Paste in their text if the book needs it.</source>
        <translation>Fügen Sie ihren Text ein, falls das Buch ihn braucht.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends before &lt;/gamebook&gt;.</source>
        <translation>Die Datei ist unvollständig: Sie endet vor &lt;/gamebook&gt;.</translation>
    </message>
    <message>
        <source>Download or copy it again.</source>
        <translation>Laden Sie sie erneut herunter, oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The XML is not well formed: %1</source>
        <translation>Das XML ist nicht wohlgeformt: %1</translation>
    </message>
    <message>
        <source>Correct the tags on or just before this line.</source>
        <translation>Korrigieren Sie die Tags in oder kurz vor dieser Zeile.</translation>
    </message>
    <message>
        <source>This section has no number of its own.</source>
        <translation>Dieser Abschnitt hat keine eigene Nummer.</translation>
    </message>
    <message>
        <source>Give it an id and a title that no other section has.</source>
        <translation>Geben Sie ihm eine ID und einen Titel, die kein anderer Abschnitt hat.</translation>
    </message>
    <message>
        <source>This Project Aon book has no numbered sections.</source>
        <translation>Dieses Project-Aon-Buch hat keine nummerierten Abschnitte.</translation>
    </message>
    <message>
        <source>Choose a gamebook, not a companion or a handbook.</source>
        <translation>Wählen Sie ein Spielbuch, keinen Begleitband und kein Handbuch.</translation>
    </message>
    <message>
        <source>This is not Project Aon XML: it has no &lt;gamebook&gt;.</source>
        <translation>Das ist kein Project-Aon-XML: Es enthält kein &lt;gamebook&gt;.</translation>
    </message>
    <message>
        <source>Choose the book&apos;s XML file, or another format.</source>
        <translation>Wählen Sie die XML-Datei des Buchs oder ein anderes Format.</translation>
    </message>
    <message>
        <source>The document is damaged: %1</source>
        <translation>Das Dokument ist beschädigt: %1</translation>
    </message>
    <message>
        <source>Open it in Word and save it again.</source>
        <translation>Öffnen Sie es in Word, und speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>This is a Word document in the old DOC format.</source>
        <translation>Das ist ein Word-Dokument im alten DOC-Format.</translation>
    </message>
    <message>
        <source>Save it as DOCX.</source>
        <translation>Speichern Sie es als DOCX.</translation>
    </message>
    <message>
        <source>The document is encrypted with a password.</source>
        <translation>Das Dokument ist mit einem Passwort verschlüsselt.</translation>
    </message>
    <message>
        <source>Open it in Word, remove the password and save it again.</source>
        <translation>Öffnen Sie es in Word, entfernen Sie das Passwort, und speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>The e-book is damaged: %1</source>
        <translation>Das E-Book ist beschädigt: %1</translation>
    </message>
    <message>
        <source>Download, copy or save it again.</source>
        <translation>Laden Sie es erneut herunter, oder kopieren oder speichern Sie es erneut.</translation>
    </message>
    <message>
        <source>The e-book is encrypted with DRM, so its text cannot be read.</source>
        <translation>Das E-Book ist mit DRM verschlüsselt; sein Text ist daher nicht lesbar.</translation>
    </message>
    <message>
        <source>Ask the publisher for a copy without DRM, or import the manuscript.</source>
        <translation>Bitten Sie den Verlag um ein Exemplar ohne DRM, oder importieren Sie das Manuskript.</translation>
    </message>
    <message>
        <source>Give a code such as en or pt-BR.</source>
        <translation>Geben Sie einen Code wie de oder pt-BR an.</translation>
    </message>
    <message>
        <source>The EPUB cannot be packed.</source>
        <translation>Das EPUB kann nicht gepackt werden.</translation>
    </message>
    <message>
        <source>Free some memory and try again.</source>
        <translation>Geben Sie Arbeitsspeicher frei, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Write a book as %1.</source>
        <translation>Schreiben Sie ein Buch als %1.</translation>
    </message>
    <message>
        <source>“%1” holds the wrong type of value.</source>
        <translation>„%1“ enthält einen Wert des falschen Typs.</translation>
    </message>
    <message>
        <source>This passage has no name.</source>
        <translation>Dieser Abschnitt hat keinen Namen.</translation>
    </message>
    <message>
        <source>This position is not a point on the canvas.</source>
        <translation>Diese Position ist kein Punkt auf der Arbeitsfläche.</translation>
    </message>
    <message>
        <source>Give two numbers such as [120, 140], or leave it out.</source>
        <translation>Geben Sie zwei Zahlen wie [120, 140] an, oder lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>A choice of “%1” has no “to”.</source>
        <translation>Eine Wahl in „%1“ hat kein „to“.</translation>
    </message>
    <message>
        <source>The reference “%1” is not where its choice says, so it will not follow a change of number.</source>
        <translation>Der Verweis „%1“ steht nicht dort, wo seine Wahl es angibt, und folgt daher keiner Änderung der Nummer.</translation>
    </message>
    <message>
        <source>Correct its “at”, or write it as a [[link]].</source>
        <translation>Korrigieren Sie sein „at“, oder schreiben Sie ihn als [[Verweis]].</translation>
    </message>
    <message>
        <source>The file is truncated: it ends before its last brace.</source>
        <translation>Die Datei ist unvollständig: Sie endet vor der letzten geschweiften Klammer.</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>Check the commas, quotation marks and brackets on or just before this line, and remove any comments.</source>
        <translation>Prüfen Sie Kommas, Anführungszeichen und Klammern in oder kurz vor dieser Zeile, und entfernen Sie Kommentare.</translation>
    </message>
    <message>
        <source>The book starts at “%1”, which does not exist.</source>
        <translation>Das Buch beginnt bei „%1“, aber diesen Abschnitt gibt es nicht.</translation>
    </message>
    <message>
        <source>Give the name of one of its passages.</source>
        <translation>Geben Sie den Namen eines seiner Abschnitte an.</translation>
    </message>
    <message>
        <source>This JSON has no list of passages.</source>
        <translation>Dieses JSON enthält keine Liste von Abschnitten.</translation>
    </message>
    <message>
        <source>The PDF is truncated or damaged.</source>
        <translation>Das PDF ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>Download, copy or export it again.</source>
        <translation>Laden Sie es erneut herunter, oder kopieren oder exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The PDF is encrypted with a password.</source>
        <translation>Das PDF ist mit einem Passwort verschlüsselt.</translation>
    </message>
    <message>
        <source>Open it with the password, and save a copy without one.</source>
        <translation>Öffnen Sie es mit dem Passwort, und speichern Sie eine Kopie ohne.</translation>
    </message>
    <message>
        <source>The PDF has no text, only pictures of its pages, as a scanned book does.</source>
        <translation>Das PDF enthält keinen Text, nur Bilder seiner Seiten, wie ein gescanntes Buch.</translation>
    </message>
    <message>
        <source>Run text recognition (OCR) on it, for example with OCRmyPDF, and import the result.</source>
        <translation>Führen Sie eine Texterkennung (OCR) aus, etwa mit OCRmyPDF, und importieren Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>Go on without rating</source>
        <translation>Ohne Bewertung weiter</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Or turn to</source>
        <translation>Oder weiter bei</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>No way leads there from here.</source>
        <translation>Von hier führt kein Weg dorthin.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>No way leads on from here</source>
        <translation>Von hier führt kein Weg weiter</translation>
    </message>
    <message>
        <source>Read another story</source>
        <translation>Noch eine Geschichte lesen</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn beginnen</translation>
    </message>
    <message>
        <source>What the story remembers</source>
        <translation>Was sich die Geschichte merkt</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Save my ratings (%1)</source>
        <translation>Meine Bewertungen speichern (%1)</translation>
    </message>
    <message>
        <source>Forget me</source>
        <translation>Mich vergessen</translation>
    </message>
    <message>
        <source>Forget all that you have read and rated in this book?</source>
        <translation>Alles vergessen, was Sie in diesem Buch gelesen und bewertet haben?</translation>
    </message>
    <message>
        <source>Your place and your ratings stay in this browser. Nothing is sent anywhere.</source>
        <translation>Ihr Lesestand und Ihre Bewertungen bleiben in diesem Browser. Es wird nichts gesendet.</translation>
    </message>
    <message>
        <source>This browser does not let the page remember anything. Save your ratings before you close or reload it.</source>
        <translation>In diesem Browser kann sich die Seite nichts merken. Speichern Sie Ihre Bewertungen, bevor Sie sie schließen oder neu laden.</translation>
    </message>
    <message>
        <source>This story needs JavaScript. Open the file in a browser, not in a preview.</source>
        <translation>Diese Geschichte braucht JavaScript. Öffnen Sie die Datei in einem Browser, nicht in einer Vorschau.</translation>
    </message>
    <message>
        <source>Conditions and effects with mistakes are left out of the page.</source>
        <translation>Fehlerhafte Bedingungen und Wirkungen werden auf der Seite weggelassen.</translation>
    </message>
    <message>
        <source>Check the book and correct them.</source>
        <translation>Prüfen Sie das Buch, und korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>Links that lead nowhere are left out of the page.</source>
        <translation>Verweise, die ins Leere führen, werden auf der Seite weggelassen.</translation>
    </message>
    <message>
        <source>The book has no passage to start on.</source>
        <translation>Das Buch hat keinen Abschnitt, mit dem es beginnt.</translation>
    </message>
    <message>
        <source>Mark one as a start.</source>
        <translation>Markieren Sie einen als Anfang.</translation>
    </message>
    <message>
        <source>No story of this book reaches an ending, so the model has none to choose and readers make every choice themselves.</source>
        <translation>Keine Geschichte dieses Buchs erreicht ein Ende. Das Modell kann daher keine wählen, und die Leser treffen jede Wahl selbst.</translation>
    </message>
    <message>
        <source>Check the book’s links, conditions and tags.</source>
        <translation>Prüfen Sie die Verweise, Bedingungen und Tags des Buchs.</translation>
    </message>
    <message>
        <source>At this size names cannot be read, so they are left out.</source>
        <translation>In dieser Größe sind die Namen nicht lesbar und werden weggelassen.</translation>
    </message>
    <message>
        <source>Export as SVG, which is sharp at any size.</source>
        <translation>Exportieren Sie als SVG; das ist in jeder Größe scharf.</translation>
    </message>
    <message>
        <source>Only Twee files are read, so these are left out: %1.</source>
        <translation>Nur Twee-Dateien werden gelesen; diese werden daher ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Put the story’s own code in passages tagged “script” or “stylesheet”.</source>
        <translation>Legen Sie den eigenen Code der Geschichte in Abschnitten mit dem Tag „script“ oder „stylesheet“ ab.</translation>
    </message>
    <message>
        <source>The story already has a “%1”, so this one is only kept as a note.</source>
        <translation>Die Geschichte hat „%1“ bereits; dieser Abschnitt bleibt daher nur als Notiz erhalten.</translation>
    </message>
    <message>
        <source>If these are several stories, import each by itself.</source>
        <translation>Falls es mehrere Geschichten sind, importieren Sie jede einzeln.</translation>
    </message>
    <message>
        <source>There are no story passages in this Twee.</source>
        <translation>Diese Twee-Datei enthält keine Abschnitte einer Geschichte.</translation>
    </message>
    <message>
        <source>Start each passage with a line such as “:: Start”.</source>
        <translation>Beginnen Sie jeden Abschnitt mit einer Zeile wie „:: Start“.</translation>
    </message>
    <message>
        <source>Unread metadata of %1</source>
        <translation>Nicht gelesene Metadaten von %1</translation>
    </message>
    <message>
        <source>The metadata of “%1” is not valid JSON, so it is only kept as a note.</source>
        <translation>Die Metadaten von „%1“ sind kein gültiges JSON und bleiben daher nur als Notiz erhalten.</translation>
    </message>
    <message>
        <source>Check its quotation marks and braces, and that the file is not truncated.</source>
        <translation>Prüfen Sie Anführungszeichen und geschweifte Klammern und ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>The story “%1” has no passages, so it is left out.</source>
        <translation>Die Geschichte „%1“ hat keine Abschnitte und wird ausgelassen.</translation>
    </message>
    <message>
        <source>This file holds no Twine 2 story with passages.</source>
        <translation>Diese Datei enthält keine Twine-2-Geschichte mit Abschnitten.</translation>
    </message>
    <message>
        <source>In Twine, choose Publish to File or Archive, and import that file.</source>
        <translation>Wählen Sie in Twine „Publish to File“ oder „Archive“, und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>The file is truncated, after the end of a story.</source>
        <translation>Die Datei bricht nach dem Ende einer Geschichte ab.</translation>
    </message>
    <message>
        <source>If it should hold more stories, download or copy it again.</source>
        <translation>Falls sie weitere Geschichten enthalten sollte, laden Sie sie erneut herunter, oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>This file holds no Twine 1 story with passages.</source>
        <translation>Diese Datei enthält keine Twine-1-Geschichte mit Abschnitten.</translation>
    </message>
    <message>
        <source>In Twine 1, choose Build Story, and import that file.</source>
        <translation>Wählen Sie in Twine 1 „Build Story“, und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>The program crashed (%1).</source>
        <translation>Das Programm ist abgestürzt (%1).</translation>
    </message>
    <message>
        <source>The program ended with exit status %1.</source>
        <translation>Das Programm endete mit dem Exit-Status %1.</translation>
    </message>
    <message>
        <source>null, or a summary of the model whose tables hold only numbers</source>
        <translation>null oder eine Zusammenfassung des Modells, deren Tabellen nur Zahlen enthalten</translation>
    </message>
    <message>
        <source>a list of numbers within ±10¹⁵⁰</source>
        <translation>eine Liste von Zahlen innerhalb von ±10¹⁵⁰</translation>
    </message>
    <message>
        <source>as many “values” within ±10¹⁵⁰ as there are queries (%1), and likewise any “deviations”, none below zero</source>
        <translation>so viele „values“ innerhalb von ±10¹⁵⁰, wie es Anfragen gibt (%1), und gegebenenfalls ebenso viele „deviations“, keine unter null</translation>
    </message>
    <message>
        <source>factors within ±10¹⁵⁰, as many for each player and each query</source>
        <translation>Faktoren innerhalb von ±10¹⁵⁰, gleich viele für jeden Spieler und jede Anfrage</translation>
    </message>
    <message>
        <source>a “mixture” with one share for each of the model’s types</source>
        <translation>eine „mixture“ mit einem Anteil für jeden Typ des Modells</translation>
    </message>
    <message>
        <source>It wrote: %1</source>
        <translation>Seine Ausgabe: %1</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>%1 kann nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>Put it back and make it executable, or add the program again from where it is now.</source>
        <translation>Legen Sie es zurück und machen Sie es ausführbar, oder fügen Sie das Programm von seinem neuen Ort aus erneut hinzu.</translation>
    </message>
    <message>
        <source>a description with “protocol”: %1, the only version that this Plotloom speaks</source>
        <translation>eine Beschreibung mit „protocol“: %1, der einzigen Version, die dieses Plotloom beherrscht</translation>
    </message>
    <message>
        <source>The program wrote more than its one answer to “%1”.</source>
        <translation>Das Programm hat auf „%1“ mehr als seine eine Antwort ausgegeben.</translation>
    </message>
    <message>
        <source>The program’s answer to “%1” is not one of the protocol.</source>
        <translation>Die Antwort des Programms auf „%1“ entspricht nicht dem Protokoll.</translation>
    </message>
    <message>
        <source>It gave no answer to “%1”.</source>
        <translation>Es hat auf „%1“ nicht geantwortet.</translation>
    </message>
    <message>
        <source>Correct the program and try again. The project is as it was.</source>
        <translation>Korrigieren Sie das Programm, und versuchen Sie es erneut. Das Projekt ist unverändert.</translation>
    </message>
    <message>
        <source>The program gave no answer to “%1” within %2 s, and was stopped.</source>
        <translation>Das Programm hat auf „%1“ nicht innerhalb von %2 s geantwortet und wurde beendet.</translation>
    </message>
    <message>
        <source>If it is only slow, have it report progress, or train with a higher value of the setting “%1”. Otherwise look for an endless loop, or a line that is not flushed.</source>
        <translation>Wenn es nur langsam ist, lassen Sie es Fortschritt melden, oder trainieren Sie mit einem höheren Wert der Einstellung „%1“. Suchen Sie sonst nach einer Endlosschleife oder einer Zeile, die im Ausgabepuffer bleibt.</translation>
    </message>
    <message>
        <source>The program’s answer to “%1” is longer than the limit of %2 MB.</source>
        <translation>Die Antwort des Programms auf „%1“ überschreitet die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>The result of “%1” should be %2.</source>
        <translation>Das Ergebnis von „%1“ sollte Folgendes sein: %2.</translation>
    </message>
    <message>
        <source>Correct what the program gives for this call, and try again.</source>
        <translation>Korrigieren Sie, was das Programm auf diesen Aufruf liefert, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Standard output is for one line of JSON for each call. Anything else belongs on standard error.</source>
        <translation>Auf die Standardausgabe gehört je Aufruf eine Zeile JSON, alles andere auf die Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>These characters show as boxes, since no installed font has them: %1.</source>
        <translation>Diese Zeichen erscheinen als Kästchen, da keine installierte Schrift sie enthält: %1.</translation>
    </message>
    <message>
        <source>Install a font for their script, such as one of the Noto fonts.</source>
        <translation>Installieren Sie eine Schrift für ihr Schriftsystem, etwa eine der Noto-Schriften.</translation>
    </message>
    <message>
        <source>The book cannot be drawn: %1.</source>
        <translation>Das Buch kann nicht gezeichnet werden: %1.</translation>
    </message>
    <message>
        <source>Training ran away instead of settling.</source>
        <translation>Das Training ist divergiert, statt sich einzupendeln.</translation>
    </message>
    <message>
        <source>Lower the learning rate.</source>
        <translation>Senken Sie die Lernrate.</translation>
    </message>
    <message>
        <source>No passage has a style label.</source>
        <translation>Kein Abschnitt hat ein Stil-Label.</translation>
    </message>
    <message>
        <source>Import style labels, or give passages theirs in the Write workspace.</source>
        <translation>Importieren Sie Stil-Labels, oder vergeben Sie sie im Arbeitsbereich „Schreiben“.</translation>
    </message>
    <message>
        <source>Known types come from the labels or from a table, not from both.</source>
        <translation>Bekannte Typen stammen aus den Labels oder aus einer Tabelle, nicht aus beidem.</translation>
    </message>
    <message>
        <source>Leave one of the two out.</source>
        <translation>Lassen Sie eines von beiden weg.</translation>
    </message>
    <message>
        <source>Nobody has rated a whole story.</source>
        <translation>Niemand hat eine ganze Geschichte bewertet.</translation>
    </message>
    <message>
        <source>Import ratings of stories&apos; endings, or choose a method that learns from every story so far.</source>
        <translation>Importieren Sie Bewertungen von Enden, oder wählen Sie eine Methode, die aus jeder bisherigen Geschichte lernt.</translation>
    </message>
    <message>
        <source>To begin</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>To begin another way</source>
        <translation>Zu einem anderen Anfang</translation>
    </message>
    <message>
        <source>Numbers take the place of the passages’ names.</source>
        <translation>Nummern ersetzen die Namen der Abschnitte.</translation>
    </message>
    <message>
        <source>These passages are pinned or have a secret way in, but no number to keep: %1.</source>
        <translation>Diese Abschnitte sind fixiert oder haben einen geheimen Zugang, aber keine Nummer, die sie behalten könnten: %1.</translation>
    </message>
    <message>
        <source>Rename each to the number that it should have.</source>
        <translation>Benennen Sie jeden in die Nummer um, die er haben soll.</translation>
    </message>
    <message>
        <source>Export as Twee or JSON to keep them.</source>
        <translation>Exportieren Sie als Twee oder JSON, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Macros and markup are left out, so the text of every condition shows, in: %1.</source>
        <translation>Makros und Markup entfallen; der Text jeder Bedingung ist daher sichtbar in: %1.</translation>
    </message>
    <message>
        <source>Read these passages in the export, and reword them where needed.</source>
        <translation>Lesen Sie diese Abschnitte im Export, und formulieren Sie sie bei Bedarf um.</translation>
    </message>
    <message>
        <source>These passages have choices that lead nowhere: %1.</source>
        <translation>Diese Abschnitte haben Wahlmöglichkeiten, die ins Leere führen: %1.</translation>
    </message>
    <message>
        <source>Create the missing passages or change the links.</source>
        <translation>Erstellen Sie die fehlenden Abschnitte, oder ändern Sie die Verweise.</translation>
    </message>
    <message>
        <source>These notes are not for readers, and are left out: %1.</source>
        <translation>Diese Notizen sind nicht für Leser bestimmt und entfallen: %1.</translation>
    </message>
    <message>
        <source>Tags are left out: %1.</source>
        <translation>Tags entfallen: %1.</translation>
    </message>
    <message>
        <source>Chapters are left out.</source>
        <translation>Kapitel entfallen.</translation>
    </message>
    <message>
        <source>Play style labels are left out.</source>
        <translation>Stil-Labels entfallen.</translation>
    </message>
    <message>
        <source>Turn to %1.</source>
        <translation>Weiter bei %1.</translation>
    </message>
    <message>
        <source>: turn to %1.</source>
        <translation>: weiter bei %1.</translation>
    </message>
    <message>
        <source> (turn to %1)</source>
        <translation> (weiter bei %1)</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Leads back up</source>
        <translation>Führt zurück nach oben</translation>
    </message>
    <message>
        <source>Close its open tags, or save it as plain text.</source>
        <translation>Schließen Sie ihre offenen Tags, oder speichern Sie sie als reinen Text.</translation>
    </message>
    <message>
        <source>The file is truncated or damaged, so it cannot be unpacked.</source>
        <translation>Die Datei ist unvollständig oder beschädigt und kann nicht entpackt werden.</translation>
    </message>
    <message>
        <source>This file is not in the format that was asked for.</source>
        <translation>Diese Datei hat nicht das verlangte Format.</translation>
    </message>
    <message>
        <source>Leave the format out, so that it is found from the content.</source>
        <translation>Lassen Sie das Format weg, damit es am Inhalt erkannt wird.</translation>
    </message>
    <message>
        <source>The file is damaged: its part “%1” is missing.</source>
        <translation>Die Datei ist beschädigt: Ihr Teil „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The archive is encrypted with a password.</source>
        <translation>Das Archiv ist mit einem Passwort verschlüsselt.</translation>
    </message>
    <message>
        <source>Unpack it with the password, and import the folder.</source>
        <translation>Entpacken Sie es mit dem Passwort, und importieren Sie den Ordner.</translation>
    </message>
    <message>
        <source>The text in it is larger than the limit of %1 MiB.</source>
        <translation>Der Text darin überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Split it into smaller books.</source>
        <translation>Teilen Sie ihn in kleinere Bücher auf.</translation>
    </message>
    <message>
        <source>This folder holds no Markdown, HTML or Twee files.</source>
        <translation>Dieser Ordner enthält keine Markdown-, HTML- oder Twee-Dateien.</translation>
    </message>
    <message>
        <source>This archive is not a DOCX or an EPUB, and holds no Markdown, HTML or Twee files.</source>
        <translation>Dieses Archiv ist weder DOCX noch EPUB und enthält keine Markdown-, HTML- oder Twee-Dateien.</translation>
    </message>
    <message>
        <source>Choose the file that holds the book, or save it as DOCX, PDF or plain text.</source>
        <translation>Wählen Sie die Datei, die das Buch enthält, oder speichern Sie es als DOCX, PDF oder reinen Text.</translation>
    </message>
    <message>
        <source>Variables, conditions and effects are left out, so every choice looks open.</source>
        <translation>Variablen, Bedingungen und Wirkungen entfallen; jede Wahl erscheint daher offen.</translation>
    </message>
    <message>
        <source>Say them in the text, or export as Twee, Twine, ink or JSON to keep them.</source>
        <translation>Nennen Sie sie im Text, oder exportieren Sie als Twee, Twine, ink oder JSON, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Secret choices are offered like any other, in: %1.</source>
        <translation>Geheime Wahlmöglichkeiten werden wie alle anderen angeboten in: %1.</translation>
    </message>
    <message>
        <source>Give each a condition, so that it opens only for readers who have earned it.</source>
        <translation>Geben Sie jeder eine Bedingung, damit sie sich nur Lesern öffnet, die sie sich verdient haben.</translation>
    </message>
    <message>
        <source>The effects have a mistake, so they do nothing. %1</source>
        <translation>Die Wirkungen enthalten einen Fehler und bewirken daher nichts. %1</translation>
    </message>
    <message>
        <source>The condition of the choice of “%1” has a mistake, so it is always open. %2</source>
        <translation>Die Bedingung der Wahl „%1“ enthält einen Fehler; die Wahl ist daher immer offen. %2</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of this variable.</source>
        <translation>„%1“ ist als Name dieser Variablen nicht möglich.</translation>
    </message>
    <message>
        <source>Give each its own “name” of letters, digits and _, such as has_key.</source>
        <translation>Geben Sie jeder unter „name“ einen eigenen Namen aus Buchstaben, Ziffern und _, etwa has_key.</translation>
    </message>
    <message>
        <source>“%1” has no first value that can be used.</source>
        <translation>„%1“ hat keinen verwendbaren Anfangswert.</translation>
    </message>
    <message>
        <source>Set “initial” to true or false, or to a whole number up to %L1.</source>
        <translation>Setzen Sie „initial“ auf true oder false oder auf eine ganze Zahl bis %L1.</translation>
    </message>
    <message>
        <source>Variables, conditions and effects are only translated for Harlowe and SugarCube, so in %1 every choice is open.</source>
        <translation>Variablen, Bedingungen und Wirkungen werden nur für Harlowe und SugarCube übersetzt; in %1 ist daher jede Wahl offen.</translation>
    </message>
    <message>
        <source>Write them into the passages in that format’s own way.</source>
        <translation>Schreiben Sie sie in der Syntax dieses Formats in die Abschnitte.</translation>
    </message>
    <message>
        <source>A link that is part of a macro stays open whatever its condition, in: %1.</source>
        <translation>Ein Verweis, der Teil eines Makros ist, bleibt unabhängig von seiner Bedingung offen in: %1.</translation>
    </message>
    <message>
        <source>Write it as a plain [[link]].</source>
        <translation>Schreiben Sie ihn als einfachen [[Verweis]].</translation>
    </message>
    <message>
        <source>Twine cannot use this name, so it is “%1” there.</source>
        <translation>Twine kann diesen Namen nicht verwenden; dort lautet er daher „%1“.</translation>
    </message>
    <message>
        <source>Rename the passage to choose the name yourself.</source>
        <translation>Benennen Sie den Abschnitt um, wenn Sie den Namen selbst wählen möchten.</translation>
    </message>
    <message>
        <source>These tags have spaces or a special meaning in Twine, so they are changed: %1.</source>
        <translation>Diese Tags enthalten Leerzeichen oder haben in Twine eine besondere Bedeutung und werden daher geändert: %1.</translation>
    </message>
    <message>
        <source>A Twine story has one start, so it will only use “%1”.</source>
        <translation>Eine Twine-Geschichte hat nur einen Anfang; verwendet wird daher nur „%1“.</translation>
    </message>
    <message>
        <source>Add a first passage that links to each start.</source>
        <translation>Fügen Sie einen ersten Abschnitt hinzu, der auf jeden Anfang verweist.</translation>
    </message>
    <message>
        <source>This passage has no name, so it is now “%1”.</source>
        <translation>Dieser Abschnitt hat keinen Namen und heißt jetzt „%1“.</translation>
    </message>
    <message>
        <source>Rename it and add the links that should lead to it.</source>
        <translation>Benennen Sie ihn um, und fügen Sie die Verweise hinzu, die zu ihm führen sollen.</translation>
    </message>
    <message>
        <source>The passage at %1 is also named “%2”, so this one is now “%3”.</source>
        <translation>Der Abschnitt bei %1 heißt ebenfalls „%2“; dieser heißt daher jetzt „%3“.</translation>
    </message>
    <message>
        <source>All links lead to the earlier one. Change those that should lead here.</source>
        <translation>Alle Verweise führen zum früheren. Ändern Sie die, die hierher führen sollen.</translation>
    </message>
    <message>
        <source>The macros for variables, conditions and effects have changed since they were exported, so they are kept as text, which only Twine obeys.</source>
        <translation>Die Makros für Variablen, Bedingungen und Wirkungen wurden seit dem Export geändert und bleiben daher als Text erhalten, den nur Twine beachtet.</translation>
    </message>
    <message>
        <source>Undo the change, or enter them again; the note “%1” lists them.</source>
        <translation>Machen Sie die Änderung rückgängig, oder geben Sie sie erneut ein; die Notiz „%1“ listet sie auf.</translation>
    </message>
    <message>
        <source>There is no passage “%1”, so the story starts at “%2”.</source>
        <translation>Es gibt keinen Abschnitt „%1“; die Geschichte beginnt daher bei „%2“.</translation>
    </message>
    <message>
        <source>To start elsewhere, set the start in Twine, or “start” in StoryData.</source>
        <translation>Um anderswo zu beginnen, legen Sie den Anfang in Twine oder mit „start“ in StoryData fest.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends before its story does.</source>
        <translation>Die Datei ist unvollständig: Sie bricht mitten in der Geschichte ab.</translation>
    </message>
    <message>
        <source>Download or copy it again, or publish it again from Twine.</source>
        <translation>Laden Sie sie erneut herunter, kopieren Sie sie erneut, oder veröffentlichen Sie sie noch einmal aus Twine.</translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation>Das Schlachtfeld</translation>
    </message>
    <message>
        <source>Ask how it was</source>
        <translation>Nachfragen</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Bis zum Ende</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>The time for a turn at the lowest level. Higher levels give less.</source>
        <translation>Die Zeit für einen Zug auf der niedrigsten Stufe. Auf höheren Stufen ist sie kürzer.</translation>
    </message>
    <message>
        <source>After each battle, ask how hard and how enjoyable it was</source>
        <translation>Nach jedem Kampf fragen, wie schwer er war und wie viel Spaß er gemacht hat</translation>
    </message>
    <message>
        <source>How well the player should do over each mission after the tutorial</source>
        <translation>Wie gut der Spieler im Verlauf jeder Mission nach dem Tutorial abschneiden soll</translation>
    </message>
    <message>
        <source>A gentle fall</source>
        <translation>Sanft fallend</translation>
    </message>
    <message>
        <source>Have the learner play the rest of this mission at once</source>
        <translation>Den Lernenden den Rest dieser Mission sofort spielen lassen</translation>
    </message>
    <message>
        <source>End this mission here. Its turns are kept.</source>
        <translation>Diese Mission hier beenden. Ihre Züge bleiben erhalten.</translation>
    </message>
    <message>
        <source>Play a game that fits itself to you</source>
        <translation>Ein Spiel, das sich Ihnen anpasst</translation>
    </message>
    <message>
        <source>Four mages meet four monsters, and each mission is made from how the last ones went. The rules come from the project&apos;s domain.</source>
        <translation>Vier Magier treffen auf vier Monster, und jede Mission entsteht aus dem Verlauf der vorigen. Die Regeln stammen aus der Domäne des Projekts.</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Ein neuer Spieler</translation>
    </message>
    <message>
        <source>Watch a gradual learner</source>
        <translation>Zusehen: allmähliches Lernen</translation>
    </message>
    <message>
        <source>Watch an all-or-none learner</source>
        <translation>Zusehen: Alles-oder-nichts-Lernen</translation>
    </message>
    <message>
        <source>Preparing the mission…</source>
        <translation>Mission wird vorbereitet…</translation>
    </message>
    <message>
        <source>There is nothing to play</source>
        <translation>Es gibt nichts zu spielen</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>Under what name should your turns be kept?</source>
        <translation>Unter welchem Namen sollen Ihre Züge gespeichert werden?</translation>
    </message>
    <message>
        <source>Play mission</source>
        <translation>Mission spielen</translation>
    </message>
    <message>
        <source>Click a number, or type it and press Enter.</source>
        <translation>Klicken Sie auf eine Zahl, oder tippen Sie sie ein und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Mission %1</source>
        <translation>Mission %1</translation>
    </message>
    <message>
        <source>A simulated learner meets %1.</source>
        <translation>Ein simulierter Lernender kämpft. Gegner: %1.</translation>
    </message>
    <message>
        <source>%1. Seconds for a turn: %2.</source>
        <translation>%1. Sekunden je Zug: %2.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Driven back</source>
        <translation>Zurückgeschlagen</translation>
    </message>
    <message>
        <source>Flawless!</source>
        <translation>Makellos!</translation>
    </message>
    <message>
        <source>%1 a turn, out of %2. Turns taken: %3.</source>
        <translation>%1 von %2 je Zug. Gespielte Züge: %3.</translation>
    </message>
    <message>
        <source>The model expected %1.</source>
        <translation>Das Modell erwartete %1.</translation>
    </message>
    <message>
        <source>The mean score was %1.</source>
        <translation>Der Mittelwert war %1.</translation>
    </message>
    <message>
        <source>The mean score was %1, and results lay about %2 from the curve.</source>
        <translation>Der Mittelwert war %1, und die Ergebnisse lagen etwa %2 von der Kurve entfernt.</translation>
    </message>
    <message>
        <source>%1 complete</source>
        <translation>%1 abgeschlossen</translation>
    </message>
    <message>
        <source>The next mission is fitted to these turns.</source>
        <translation>Die nächste Mission wird an diese Züge angepasst.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Every turn so far is already in the project.</source>
        <translation>Alle bisherigen Züge sind bereits im Projekt.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>How hard was that?</source>
        <translation>Wie schwer war das?</translation>
    </message>
    <message>
        <source>From 1 for very easy to 5 for very hard.</source>
        <translation>Von 1 für sehr leicht bis 5 für sehr schwer.</translation>
    </message>
    <message>
        <source>How much did you enjoy it?</source>
        <translation>Wie viel Spaß hat es gemacht?</translation>
    </message>
    <message>
        <source>From 1 for not at all to 5 for very much.</source>
        <translation>Von 1 für gar keinen bis 5 für sehr viel.</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Nächste Mission</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Forecast, with its 90% interval</source>
        <translation>Prognose mit 90-%-Intervall</translation>
    </message>
    <message>
        <source>Target, forecast and result</source>
        <translation>Ziel, Prognose und Ergebnis</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Zu langsam</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Keine Wirkung</translation>
    </message>
    <message>
        <source>Super-effective!</source>
        <translation>Sehr effektiv!</translation>
    </message>
    <message>
        <source>Effective</source>
        <translation>Effektiv</translation>
    </message>
    <message>
        <source>Click an enemy or aim with the arrow keys. Click a spell or press its number.</source>
        <translation>Gegner anklicken oder mit den Pfeiltasten zielen. Zauber anklicken oder seine Zahl drücken.</translation>
    </message>
    <message>
        <source>%1 hesitates, and the turn is lost.</source>
        <translation>%1 zögert, und der Zug ist verloren.</translation>
    </message>
    <message>
        <source>%1 casts %2 at the %3: %4</source>
        <translation>%1 wirkt %2 auf %3: %4</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Taumelt</translation>
    </message>
    <message>
        <source>%1 %2 of %3 · %4</source>
        <translation>%1 %2 von %3 · %4</translation>
    </message>
    <message>
        <source>%1 in a row!</source>
        <translation>%1 in Folge!</translation>
    </message>
    <message>
        <source>Performance curve</source>
        <translation>Leistungskurve</translation>
    </message>
    <message>
        <source>Target: %1% of the player&apos;s reach, at %2%</source>
        <translation>Ziel: %1 % der Spanne des Spielers, bei %2 %</translation>
    </message>
    <message>
        <source>Target: %1, at %2%</source>
        <translation>Ziel: %1, bei %2 %</translation>
    </message>
    <message>
        <source>Add a point here</source>
        <translation>Hier Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Type its values</source>
        <translation>Werte eingeben</translation>
    </message>
    <message>
        <source>Delete the point</source>
        <translation>Punkt löschen</translation>
    </message>
    <message>
        <source>To the next point</source>
        <translation>Zum nächsten Punkt</translation>
    </message>
    <message>
        <source>There is nothing to show yet.</source>
        <translation>Noch gibt es nichts anzuzeigen.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Arrow keys go from point to point.</source>
        <translation>Die Pfeiltasten führen von Punkt zu Punkt.</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>Zahlen anzeigen</translation>
    </message>
    <message>
        <source>Position in the mission (%)</source>
        <translation>Position in der Mission (%)</translation>
    </message>
    <message>
        <source>Within reach</source>
        <translation>Erreichbare Spanne</translation>
    </message>
    <message>
        <source>Your curve</source>
        <translation>Ihre Kurve</translation>
    </message>
    <message>
        <source>The project&apos;s file has been moved or removed.</source>
        <translation>Die Projektdatei wurde verschoben oder entfernt.</translation>
    </message>
    <message>
        <source>If it is put back, saving goes on.</source>
        <translation>Sobald sie wieder da ist, wird weiter gespeichert.</translation>
    </message>
    <message>
        <source>All of the project is still here. File › Save a copy keeps it elsewhere.</source>
        <translation>Das ganze Projekt ist noch hier. Mit Datei › Kopie speichern sichern Sie es an anderer Stelle.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. File › Save a copy keeps them elsewhere.</source>
        <translation>Ihre letzten Änderungen sind nicht gespeichert. Mit Datei › Kopie speichern sichern Sie sie an anderer Stelle.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Export book</source>
        <translation>Buch exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation>Als %1 exportieren…</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Als %1 exportieren</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s)</source>
        <translation>
            <numerusform>%Ln Abschnitt</numerusform>
            <numerusform>%Ln Abschnitte</numerusform>
        </translation>
    </message>
    <message>
        <source>Story graph</source>
        <translation>Graph der Geschichte</translation>
    </message>
    <message>
        <source>A secret link</source>
        <translation>Ein geheimer Verweis</translation>
    </message>
    <message>
        <source>Only if %1</source>
        <translation>Nur wenn %1</translation>
    </message>
    <message>
        <source>The project is as it was. If memory ran out, try with less data.</source>
        <translation>Das Projekt ist unverändert. Falls der Arbeitsspeicher nicht reichte, versuchen Sie es mit weniger Daten.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Who played the turn</source>
        <translation>Wer den Zug gespielt hat</translation>
    </message>
    <message>
        <source>What the game set, such as an enemy type or a puzzle</source>
        <translation>Was das Spiel vorgab, etwa ein Gegnertyp oder ein Rätsel</translation>
    </message>
    <message>
        <source>The order of the rows</source>
        <translation>Die Reihenfolge der Zeilen</translation>
    </message>
    <message>
        <source>A turn number or a timestamp</source>
        <translation>Eine Zugnummer oder ein Zeitstempel</translation>
    </message>
    <message>
        <source>How hard the task was made, as a whole number from 0</source>
        <translation>Wie schwer die Aufgabe gestellt war, als ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>The mission or session of the turn</source>
        <translation>Die Mission oder Sitzung des Zugs</translation>
    </message>
    <message>
        <source>The battle or round of the turn</source>
        <translation>Der Kampf oder die Runde des Zugs</translation>
    </message>
    <message>
        <source>What each row&apos;s outcome measures, if rows differ in that</source>
        <translation>Was das Ergebnis jeder Zeile misst, falls sich die Zeilen darin unterscheiden</translation>
    </message>
    <message>
        <source>You will be asked, unless later rows settle it.</source>
        <translation>Sie werden gefragt, falls spätere Zeilen das nicht klären.</translation>
    </message>
    <message>
        <source>As turns</source>
        <translation>Als Züge</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Which columns of %1 hold what?</source>
        <translation>Welche Spalten von %1 enthalten was?</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Tick several outcomes, such as accuracy and time taken, and each gets a model of its own.</source>
        <translation>Wenn Sie mehrere Ergebnisse ankreuzen, etwa Genauigkeit und Dauer, erhält jedes ein eigenes Modell.</translation>
    </message>
    <message>
        <source>Choose a player, a task and at least one outcome.</source>
        <translation>Wählen Sie einen Spieler, eine Aufgabe und mindestens ein Ergebnis.</translation>
    </message>
    <message>
        <source>In the first rows: players %1, tasks %2, measures %3.</source>
        <translation>In den ersten Zeilen: Spieler %1, Aufgaben %2, Messgrößen %3.</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Books (%1)</source>
        <translation>Bücher (%1)</translation>
    </message>
    <message>
        <source>New boo&amp;k…</source>
        <translation>Neues B&amp;uch…</translation>
    </message>
    <message>
        <source>New book from constraints…</source>
        <translation>Neues Buch aus Vorgaben…</translation>
    </message>
    <message>
        <source>Import &amp;book…</source>
        <translation>Buch &amp;importieren…</translation>
    </message>
    <message>
        <source>Import &amp;folder of pages…</source>
        <translation>&amp;Ordner mit Seiten importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport book…</source>
        <translation>Buch e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Import &amp;ratings…</source>
        <translation>Be&amp;wertungen importieren…</translation>
    </message>
    <message>
        <source>Import play-style &amp;labels…</source>
        <translation>Stil-&amp;Labels importieren…</translation>
    </message>
    <message>
        <source>Import &amp;play log…</source>
        <translation>S&amp;pielprotokoll importieren…</translation>
    </message>
    <message>
        <source>Import &amp;curve…</source>
        <translation>Kur&amp;ve importieren…</translation>
    </message>
    <message>
        <source>Import &amp;domain…</source>
        <translation>&amp;Domäne importieren…</translation>
    </message>
    <message>
        <source>Use the spell-battles domain</source>
        <translation>Domäne spell-battles verwenden</translation>
    </message>
    <message>
        <source>Train story model</source>
        <translation>Geschichtenmodell trainieren</translation>
    </message>
    <message>
        <source>Train skill model</source>
        <translation>Fähigkeitsmodell trainieren</translation>
    </message>
    <message>
        <source>What is the book called?</source>
        <translation>Wie heißt das Buch?</translation>
    </message>
    <message>
        <source>New book</source>
        <translation>Neues Buch</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Tabellen (%1)</translation>
    </message>
    <message>
        <source>Domains (%1)</source>
        <translation>Domänen (%1)</translation>
    </message>
    <message>
        <source>Training the story model</source>
        <translation>Geschichtenmodell wird trainiert</translation>
    </message>
    <message>
        <source>Training the skill model</source>
        <translation>Fähigkeitsmodell wird trainiert</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Als %1 kopieren</translation>
    </message>
    <message>
        <source>Start with a book</source>
        <translation>Beginnen Sie mit einem Buch</translation>
    </message>
    <message>
        <source>Import a gamebook with numbered sections, or a Twine story, or begin with a blank page. You can also drop a file on this window.</source>
        <translation>Importieren Sie ein Spielbuch mit nummerierten Abschnitten oder eine Twine-Geschichte, oder beginnen Sie mit einer leeren Seite. Sie können auch eine Datei auf diesem Fenster ablegen.</translation>
    </message>
    <message>
        <source>Running an experiment</source>
        <translation>Experiment läuft</translation>
    </message>
    <message>
        <source>Resuming an experiment</source>
        <translation>Experiment wird fortgesetzt</translation>
    </message>
    <message>
        <source>Kind of experiment</source>
        <translation>Art des Experiments</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>E&amp;xperiment</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Messreihen</translation>
    </message>
    <message>
        <source>Ready-made studies</source>
        <translation>Fertige Studien</translation>
    </message>
    <message>
        <source>Stored runs</source>
        <translation>Gespeicherte Läufe</translation>
    </message>
    <message>
        <source>Which settings predict best?</source>
        <translation>Welche Einstellungen sagen am besten vorher?</translation>
    </message>
    <message>
        <source>A sweep trains a model for each value of a setting, and measures it on data that it has not seen. Choose what to vary, then press Run sweep.</source>
        <translation>Eine Messreihe trainiert für jeden Wert einer Einstellung ein Modell und misst es an Daten, die es nicht kennt. Wählen Sie, was variiert wird, und klicken Sie dann auf „Messreihe starten“.</translation>
    </message>
    <message>
        <source>The papers&apos; experiments, on your data</source>
        <translation>Die Experimente der Artikel, mit Ihren Daten</translation>
    </message>
    <message>
        <source>Choose a study, then press Run study. Its table and charts can be exported for a paper.</source>
        <translation>Wählen Sie eine Studie, und klicken Sie dann auf „Studie starten“. Tabelle und Diagramme lassen sich für einen Artikel exportieren.</translation>
    </message>
    <message>
        <source>Start with some data</source>
        <translation>Beginnen Sie mit Daten</translation>
    </message>
    <message>
        <source>Experiments measure how well models predict ratings or play logs.</source>
        <translation>Experimente messen, wie gut Modelle Bewertungen oder Spielprotokolle vorhersagen.</translation>
    </message>
    <message>
        <source>Run study</source>
        <translation>Studie starten</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>This needs ratings.</source>
        <translation>Dafür sind Bewertungen nötig.</translation>
    </message>
    <message>
        <source>This needs a play log.</source>
        <translation>Dafür ist ein Spielprotokoll nötig.</translation>
    </message>
    <message>
        <source>Simulated readers need a book with style labels.</source>
        <translation>Simulierte Leser brauchen ein Buch mit Stil-Labels.</translation>
    </message>
    <message>
        <source>Simulated players need a game.</source>
        <translation>Simulierte Spieler brauchen ein Spiel.</translation>
    </message>
    <message>
        <source>No readings have been recorded yet. Serve the project in study mode, and give its address to some readers.</source>
        <translation>Es wurden noch keine Lektüren aufgezeichnet. Starten Sie den Server im Studienmodus, und geben Sie einigen Lesern seine Adresse.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>The same seed gives the same results.</source>
        <translation>Derselbe Startwert liefert dieselben Ergebnisse.</translation>
    </message>
    <message>
        <source>Whose data</source>
        <translation>Daten von</translation>
    </message>
    <message>
        <source>Also measure</source>
        <translation>Auch messen</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Run again on today&apos;s data</source>
        <translation>Mit aktuellen Daten wiederholen</translation>
    </message>
    <message>
        <source>Use best as model</source>
        <translation>Beste als Modell</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Delete this run</source>
        <translation>Diesen Lauf löschen</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>The command that repeats this run</source>
        <translation>Der Befehl, der diesen Lauf wiederholt</translation>
    </message>
    <message>
        <source>Points appear here as they finish.</source>
        <translation>Punkte erscheinen hier, sobald sie fertig sind.</translation>
    </message>
    <message>
        <source>Copy the command that repeats this run</source>
        <translation>Befehl kopieren, der diesen Lauf wiederholt</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Befehl kopiert.</translation>
    </message>
    <message>
        <source>Trains a model with this cell&apos;s settings on all of the data</source>
        <translation>Trainiert mit den Einstellungen dieser Zelle ein Modell auf allen Daten</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Use selected as model</source>
        <translation>Auswahl als Modell</translation>
    </message>
    <message>
        <source>Select rows to compare others.</source>
        <translation>Wählen Sie Zeilen aus, um andere zu vergleichen.</translation>
    </message>
    <message>
        <source>Run sweep</source>
        <translation>Messreihe starten</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>Also vary</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>The method&apos;s other settings</source>
        <translation>Weitere Einstellungen der Methode</translation>
    </message>
    <message>
        <source>Values of setting %1</source>
        <translation>Werte der Einstellung %1</translation>
    </message>
    <message>
        <source>A range such as 3..9, with a step as 0.1..0.5:0.1 or a factor as 1..1000x10, or a list such as 1,2,5</source>
        <translation>Ein Bereich wie 3..9, mit Schrittweite wie 0.1..0.5:0.1 oder Faktor wie 1..1000x10, oder eine Liste wie 1,2,5</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Vary two different settings.</source>
        <translation>Variieren Sie zwei verschiedene Einstellungen.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Zelle</numerusform>
            <numerusform>%n Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n other method(s)</source>
        <translation>
            <numerusform>%1 und %n weitere Methode</numerusform>
            <numerusform>%1 und %n weitere Methoden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a low and a high scorer</source>
        <translation>Schwachen und starken hinzufügen</translation>
    </message>
    <message>
        <source>Players who are drawn</source>
        <translation>Dargestellte Spieler</translation>
    </message>
    <message>
        <source>The curve is relative, so each player is measured against targets of their own. The chart draws the first player&apos;s.</source>
        <translation>Die Kurve ist relativ; jeder Spieler wird daher an eigenen Zielen gemessen. Das Diagramm zeigt die des ersten Spielers.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Design for this player</source>
        <translation>Für diesen Spieler entwerfen</translation>
    </message>
    <message>
        <source>A mission for each, side by side…</source>
        <translation>Je eine Mission, nebeneinander…</translation>
    </message>
    <message>
        <source>Player to add</source>
        <translation>Hinzuzufügender Spieler</translation>
    </message>
    <message>
        <source>One from a tenth of the way up the model&apos;s ranking of the players, and one from a tenth of the way down</source>
        <translation>Je ein Spieler an der Grenze zum untersten und zum obersten Zehntel der Rangliste des Modells</translation>
    </message>
    <message>
        <source>Make the mission for this player instead</source>
        <translation>Die Mission stattdessen für diesen Spieler erzeugen</translation>
    </message>
    <message>
        <source>Mean forecast</source>
        <translation>Mittl. Prognose</translation>
    </message>
    <message>
        <source>From the curve</source>
        <translation>Abstand</translation>
    </message>
    <message numerus="yes">
        <source>See how up to %n other player(s) would do on this same mission.</source>
        <translation>
            <numerusform>Sehen Sie, wie bis zu %n weiterer Spieler in derselben Mission abschneiden würde.</numerusform>
            <numerusform>Sehen Sie, wie bis zu %n weitere Spieler in derselben Mission abschneiden würden.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;New curve…</source>
        <translation>&amp;Neue Kurve…</translation>
    </message>
    <message>
        <source>New curve</source>
        <translation>Neue Kurve</translation>
    </message>
    <message>
        <source>What should the curve be called?</source>
        <translation>Wie soll die Kurve heißen?</translation>
    </message>
    <message>
        <source>My curve</source>
        <translation>Meine Kurve</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Follow other measures too</source>
        <translation>Auch anderen Messgrößen &amp;folgen</translation>
    </message>
    <message>
        <source>E&amp;xport this curve…</source>
        <translation>Diese Kurve e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export &amp;all curves…</source>
        <translation>&amp;Alle Kurven exportieren…</translation>
    </message>
    <message>
        <source>Export all as an Unreal curve &amp;table…</source>
        <translation>Alle als Unreal-Kurven&amp;tabelle exportieren…</translation>
    </message>
    <message>
        <source>Export curves</source>
        <translation>Kurven exportieren</translation>
    </message>
    <message>
        <source>curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No curve is of another measure</source>
        <translation>Keine Kurve hat eine andere Messgröße</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>The curve&apos;s points</source>
        <translation>Die Punkte der Kurve</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>Punkt löschen</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Für alle gleich</translation>
    </message>
    <message>
        <source>Relative to each player</source>
        <translation>Relativ zum Spieler</translation>
    </message>
    <message>
        <source>An absolute curve gives performances. A relative one runs from 0%, the lowest that a player can be brought to, to 100%, the highest.</source>
        <translation>Eine absolute Kurve gibt Leistungen an. Eine relative reicht von 0 %, dem Niedrigsten, wozu sich ein Spieler bringen lässt, bis 100 %, dem Höchsten.</translation>
    </message>
    <message>
        <source>Which of the play log&apos;s measures the curve is drawn in</source>
        <translation>Für welche Messgröße des Spielprotokolls die Kurve gezeichnet ist</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Neuer Punkt</translation>
    </message>
    <message>
        <source>Give this curve a ready-made shape:</source>
        <translation>Dieser Kurve eine fertige Form geben:</translation>
    </message>
    <message>
        <source>Make the curve relative</source>
        <translation>Kurve relativ machen</translation>
    </message>
    <message>
        <source>Make the curve absolute</source>
        <translation>Kurve absolut machen</translation>
    </message>
    <message>
        <source>Change the curve&apos;s measure</source>
        <translation>Messgröße der Kurve ändern</translation>
    </message>
    <message>
        <source>Shape the curve as “%1”</source>
        <translation>Kurve als „%1“ formen</translation>
    </message>
    <message>
        <source>The domain&apos;s own</source>
        <translation>Die der Domäne</translation>
    </message>
    <message>
        <source>Position (%)</source>
        <translation>Position (%)</translation>
    </message>
    <message>
        <source>Of reach (%)</source>
        <translation>Spanne (%)</translation>
    </message>
    <message>
        <source>To the next</source>
        <translation>Übergang</translation>
    </message>
    <message>
        <source>Edit curve</source>
        <translation>Kurve bearbeiten</translation>
    </message>
    <message>
        <source>The forecast lies about %1 from the curve.</source>
        <translation>Die Prognose weicht um etwa %1 von der Kurve ab.</translation>
    </message>
    <message>
        <source>Your edit took the cost from %L1 to %L2; lower is better.</source>
        <translation>Ihre Bearbeitung hat die Kosten von %L1 auf %L2 geändert; niedriger ist besser.</translation>
    </message>
    <message>
        <source>The search also avoids doubtful forecasts and repeated tasks. To put the curve first, lower those two weights under Score.</source>
        <translation>Die Suche meidet auch unsichere Prognosen und wiederholte Aufgaben. Soll die Kurve Vorrang haben, senken Sie diese beiden Gewichte unter „Wertung“.</translation>
    </message>
    <message>
        <source>About the mission</source>
        <translation>Über die Mission</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Geschichte</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>The mission&apos;s story will stand here.</source>
        <translation>Hier erscheint die Geschichte der Mission.</translation>
    </message>
    <message>
        <source>Share of the player&apos;s reach</source>
        <translation>Anteil der Spanne des Spielers</translation>
    </message>
    <message>
        <source>Rename, duplicate, delete, import or export curves</source>
        <translation>Kurven umbenennen, duplizieren, löschen, importieren oder exportieren</translation>
    </message>
    <message>
        <source>Export the mission</source>
        <translation>Mission exportieren</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Draw the curve freehand. The line is reduced to a few points.</source>
        <translation>Die Kurve freihändig zeichnen. Die Linie wird auf wenige Punkte reduziert.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Move points in round steps. Hold Shift while dragging for the opposite.</source>
        <translation>Punkte in runden Schritten verschieben. Umschalt beim Ziehen bewirkt das Gegenteil.</translation>
    </message>
    <message>
        <source>Drag the round points. Double-click adds one; right-click for more.</source>
        <translation>Runde Punkte ziehen. Doppelklick fügt einen hinzu, Rechtsklick bietet mehr.</translation>
    </message>
    <message>
        <source>Draw across the chart. Turn Draw off to move single points.</source>
        <translation>Quer über das Diagramm zeichnen. Für einzelne Punkte „Zeichnen“ ausschalten.</translation>
    </message>
    <message>
        <source>How well the mission fits</source>
        <translation>Wie gut die Mission passt</translation>
    </message>
    <message numerus="yes">
        <source>It is for %1, the most typical of %Ln player(s). Some of the others are drawn too.</source>
        <translation>
            <numerusform>Sie ist für %1, den typischsten von %Ln Spieler. Einige andere sind ebenfalls dargestellt.</numerusform>
            <numerusform>Sie ist für %1, den typischsten von %Ln Spielern. Einige andere sind ebenfalls dargestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll the mission again</source>
        <translation>Mission neu würfeln</translation>
    </message>
    <message>
        <source>Mending the story</source>
        <translation>Geschichte wird repariert</translation>
    </message>
    <message>
        <source>Mend the story</source>
        <translation>Geschichte reparieren</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>„%1“ öffnen</translation>
    </message>
    <message>
        <source>The model that this mission was made with is gone, so the newest one forecasts it.</source>
        <translation>Das Modell, mit dem diese Mission erzeugt wurde, gibt es nicht mehr; die Prognose stammt daher vom neuesten.</translation>
    </message>
    <message>
        <source>The domain&apos;s text</source>
        <translation>Der Text der Domäne</translation>
    </message>
    <message>
        <source>Tab indents. Escape leaves the text.</source>
        <translation>Tab rückt ein. Esc verlässt den Text.</translation>
    </message>
    <message>
        <source>Outline of the domain</source>
        <translation>Gliederung der Domäne</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Another sample</source>
        <translation>Anderes Beispiel</translation>
    </message>
    <message>
        <source>A sample mission</source>
        <translation>Eine Beispielmission</translation>
    </message>
    <message>
        <source>Describe your game</source>
        <translation>Beschreiben Sie Ihr Spiel</translation>
    </message>
    <message>
        <source>A domain lists a game&apos;s tasks, characters and story events. With a play log in the project, one click makes a domain from its tasks. Or start from a built-in one, or from a file.</source>
        <translation>Eine Domäne listet die Aufgaben, Figuren und Handlungsereignisse eines Spiels auf. Enthält das Projekt ein Spielprotokoll, entsteht aus dessen Aufgaben mit einem Klick eine Domäne. Oder beginnen Sie mit einer eingebauten Domäne oder einer Datei.</translation>
    </message>
    <message>
        <source>The built-in “%1”</source>
        <translation>Eingebaute Domäne „%1“</translation>
    </message>
    <message>
        <source>Setting the domain</source>
        <translation>Domäne wird festgelegt</translation>
    </message>
    <message>
        <source>Your unfinished draft of “%1”</source>
        <translation>Ihr unfertiger Entwurf von „%1“</translation>
    </message>
    <message>
        <source>Export domain</source>
        <translation>Domäne exportieren</translation>
    </message>
    <message>
        <source>No mission is possible. The list says why.</source>
        <translation>Keine Mission ist möglich. Die Liste nennt den Grund.</translation>
    </message>
    <message>
        <source>A sample comes once the errors are corrected.</source>
        <translation>Ein Beispiel erscheint, sobald die Fehler korrigiert sind.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s). Your draft is kept, and missions use the last version without any.</source>
        <translation>
            <numerusform>%n Fehler. Ihr Entwurf bleibt erhalten; Missionen verwenden die letzte fehlerfreie Version.</numerusform>
            <numerusform>%n Fehler. Ihr Entwurf bleibt erhalten; Missionen verwenden die letzte fehlerfreie Version.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mission can be made from this yet.</source>
        <translation>Daraus lässt sich noch keine Mission erzeugen.</translation>
    </message>
    <message>
        <source>No errors. Missions use this as you type.</source>
        <translation>Keine Fehler. Missionen übernehmen Ihre Eingaben sofort.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Other words</source>
        <translation>Anderer Text</translation>
    </message>
    <message>
        <source>Replace or insert</source>
        <translation>Ersetzen oder einfügen</translation>
    </message>
    <message>
        <source>Story events that can happen here</source>
        <translation>Handlungsereignisse, die hier eintreten können</translation>
    </message>
    <message>
        <source>Choose a challenge or a story event on the timeline to change it by hand. What has been played stays as it is.</source>
        <translation>Wählen Sie auf der Zeitleiste eine Herausforderung oder ein Handlungsereignis, um es von Hand zu ändern. Bereits Gespieltes bleibt unverändert.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Replace it with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Insert before it</source>
        <translation>Davor einfügen</translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>The domain sets the number of challenges, and each needs the event that leads to it.</source>
        <translation>Die Domäne legt die Zahl der Herausforderungen fest, und jede braucht das Ereignis, das zu ihr führt.</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Aufgabe %1</translation>
    </message>
    <message numerus="yes">
        <source>(Leaves %n problem(s) in the story.)</source>
        <translation>
            <numerusform>(In der Geschichte bleibt %n Problem.)</numerusform>
            <numerusform>(In der Geschichte bleiben %n Probleme.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing else can happen here.</source>
        <translation>Hier kann nichts anderes geschehen.</translation>
    </message>
    <message>
        <source>Edit challenge</source>
        <translation>Herausforderung bearbeiten</translation>
    </message>
    <message>
        <source>Replace story event</source>
        <translation>Handlungsereignis ersetzen</translation>
    </message>
    <message>
        <source>Insert story event</source>
        <translation>Handlungsereignis einfügen</translation>
    </message>
    <message>
        <source>Reword story event</source>
        <translation>Handlungsereignis umformulieren</translation>
    </message>
    <message>
        <source>Move event</source>
        <translation>Ereignis verschieben</translation>
    </message>
    <message>
        <source>Remove story event</source>
        <translation>Handlungsereignis entfernen</translation>
    </message>
    <message>
        <source>E&amp;xport the mission</source>
        <translation>Mission e&amp;xportieren</translation>
    </message>
    <message>
        <source>Markdown, to read</source>
        <translation>Markdown, zum Lesen</translation>
    </message>
    <message>
        <source>JSON, for a game</source>
        <translation>JSON, für ein Spiel</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV, für eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Export mission</source>
        <translation>Mission exportieren</translation>
    </message>
    <message>
        <source>&amp;Roll again</source>
        <translation>Neu &amp;würfeln</translation>
    </message>
    <message>
        <source>Another mission, with the next seed. What is locked or played stays.</source>
        <translation>Eine andere Mission, mit dem nächsten Startwert. Fixiertes und Gespieltes bleibt.</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Fixieren</translation>
    </message>
    <message>
        <source>Keep the chosen event when the rest is rolled again</source>
        <translation>Das gewählte Ereignis behalten, wenn der Rest neu gewürfelt wird</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Lock the s&amp;tory</source>
        <translation>&amp;Geschichte fixieren</translation>
    </message>
    <message>
        <source>Keep every story event, so that only the challenges follow the curve</source>
        <translation>Alle Handlungsereignisse behalten, sodass nur die Herausforderungen der Kurve folgen</translation>
    </message>
    <message>
        <source>&amp;Plan the rest…</source>
        <translation>Rest &amp;planen…</translation>
    </message>
    <message>
        <source>For a player who is partway through: keep what they have played, and plan the remainder again</source>
        <translation>Für einen Spieler mitten in der Mission: das Gespielte behalten und den Rest neu planen</translation>
    </message>
    <message>
        <source>&amp;Mend the story</source>
        <translation>Geschichte &amp;reparieren</translation>
    </message>
    <message>
        <source>Have the planner repair what your edits broke, and keep what is locked</source>
        <translation>Den Planer reparieren lassen, was Ihre Änderungen gestört haben; Fixiertes bleibt</translation>
    </message>
    <message>
        <source>Start &amp;afresh</source>
        <translation>&amp;Neu beginnen</translation>
    </message>
    <message>
        <source>Forget the locks, the edits and what was played</source>
        <translation>Fixierungen, Änderungen und Gespieltes verwerfen</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>Keep this mission in the project, with its seed, model and curve</source>
        <translation>Diese Mission mit Startwert, Modell und Kurve im Projekt speichern</translation>
    </message>
    <message>
        <source>What should the mission be called?</source>
        <translation>Wie soll die Mission heißen?</translation>
    </message>
    <message>
        <source>Lock event</source>
        <translation>Ereignis fixieren</translation>
    </message>
    <message>
        <source>Unlock event</source>
        <translation>Ereignis lösen</translation>
    </message>
    <message>
        <source>Lock the story</source>
        <translation>Geschichte fixieren</translation>
    </message>
    <message>
        <source>Unlock the story</source>
        <translation>Geschichte lösen</translation>
    </message>
    <message>
        <source>Missions are fitted to how players have played</source>
        <translation>Missionen richten sich danach, wie Spieler gespielt haben</translation>
    </message>
    <message>
        <source>The data are in. Now learn from them</source>
        <translation>Die Daten sind da. Jetzt daraus lernen</translation>
    </message>
    <message>
        <source>Train a model with the usual settings here, or choose your own in the Players workspace.</source>
        <translation>Trainieren Sie hier ein Modell mit den üblichen Einstellungen, oder wählen Sie eigene im Arbeitsbereich „Spieler“.</translation>
    </message>
    <message>
        <source>Which game are the missions for?</source>
        <translation>Für welches Spiel sind die Missionen?</translation>
    </message>
    <message>
        <source>A domain lists a game&apos;s tasks and story events. Start one from the tasks in your play log, or use the built-in spell game. The Domain tab has more.</source>
        <translation>Eine Domäne listet die Aufgaben und Handlungsereignisse eines Spiels auf. Legen Sie eine aus den Aufgaben Ihres Spielprotokolls an, oder verwenden Sie das eingebaute Zauberspiel. Mehr bietet der Reiter „Domäne“.</translation>
    </message>
    <message>
        <source>Draw how the mission should go</source>
        <translation>Zeichnen Sie, wie die Mission verlaufen soll</translation>
    </message>
    <message>
        <source>A curve says how well the player should do, from the first challenge to the last.</source>
        <translation>Eine Kurve gibt an, wie gut der Spieler von der ersten bis zur letzten Herausforderung abschneiden soll.</translation>
    </message>
    <message>
        <source>The mission&apos;s story</source>
        <translation>Die Geschichte der Mission</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>Problem: %1</translation>
    </message>
    <message>
        <source>Played up to here.</source>
        <translation>Bis hierher gespielt.</translation>
    </message>
    <message>
        <source>&amp;Curve</source>
        <translation>&amp;Kurve</translation>
    </message>
    <message>
        <source>&amp;Mission</source>
        <translation>&amp;Mission</translation>
    </message>
    <message>
        <source>Design a mission</source>
        <translation>Mission entwerfen</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Spieltest</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Start a domain from the play log</source>
        <translation>Domäne aus Spielprotokoll anlegen</translation>
    </message>
    <message>
        <source>Starting a domain</source>
        <translation>Domäne wird angelegt</translation>
    </message>
    <message>
        <source>The mission that you edited by hand has not been saved.</source>
        <translation>Die von Hand bearbeitete Mission wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>What is played</source>
        <translation>Was gespielt wird</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Try it on hundreds of simulated players</source>
        <translation>Mit Hunderten simulierter Spieler testen</translation>
    </message>
    <message>
        <source>Have them all play the mission that you are designing, or give each a campaign of missions made for them along your curve. Then see how widely their scores spread.</source>
        <translation>Lassen Sie alle die Mission spielen, die Sie gerade entwerfen, oder geben Sie jedem eine Kampagne eigener Missionen entlang Ihrer Kurve. Sehen Sie dann, wie weit die Ergebnisse streuen.</translation>
    </message>
    <message>
        <source>This mission, for everyone</source>
        <translation>Diese Mission, für alle</translation>
    </message>
    <message>
        <source>A campaign fitted to each</source>
        <translation>Je eine eigene Kampagne</translation>
    </message>
    <message>
        <source>How many missions each plays in a row</source>
        <translation>Wie viele Missionen jeder nacheinander spielt</translation>
    </message>
    <message>
        <source>The design has changed since this playtest.</source>
        <translation>Das Design hat sich seit diesem Spieltest geändert.</translation>
    </message>
    <message>
        <source>Gradual learners</source>
        <translation>Allmählich Lernende</translation>
    </message>
    <message>
        <source>All-or-none learners</source>
        <translation>Alles-oder-nichts-Lernende</translation>
    </message>
    <message>
        <source>Simulated from the skill model</source>
        <translation>Mit dem Fähigkeitsmodell simuliert</translation>
    </message>
    <message>
        <source>Everyone played the mission “%1”.</source>
        <translation>Alle haben die Mission „%1“ gespielt.</translation>
    </message>
    <message>
        <source>Each played missions of their own along “%1”.</source>
        <translation>Jeder hat eigene Missionen entlang „%1“ gespielt.</translation>
    </message>
    <message>
        <source>Playtesting</source>
        <translation>Spieltest läuft</translation>
    </message>
    <message>
        <source>Challenges played</source>
        <translation>Gespielte Herausforderungen</translation>
    </message>
    <message>
        <source>The play log already holds these turns</source>
        <translation>Das Spielprotokoll enthält diese Züge bereits</translation>
    </message>
    <message>
        <source>Plan the rest again</source>
        <translation>Rest neu planen</translation>
    </message>
    <message>
        <source>Plan the rest</source>
        <translation>Rest planen</translation>
    </message>
    <message>
        <source>Say how far the player has come, and what they scored where it was not as forecast. That much stays, and the rest is fitted to what it shows.</source>
        <translation>Geben Sie an, wie weit der Spieler gekommen ist und was er erreicht hat, wo es von der Prognose abwich. Dieser Teil bleibt, und der Rest wird daran angepasst.</translation>
    </message>
    <message>
        <source>Go on designing it, with its player, curve, model and seed</source>
        <translation>Mit ihrem Spieler, ihrer Kurve, ihrem Modell und Startwert weiter entwerfen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>No mission has been saved yet</source>
        <translation>Noch keine Mission gespeichert</translation>
    </message>
    <message>
        <source>Press Save when you have one that you like. It is kept here with its seed, model and curve.</source>
        <translation>Klicken Sie auf „Speichern“, wenn Ihnen eine gefällt. Sie wird hier mit Startwert, Modell und Kurve aufbewahrt.</translation>
    </message>
    <message>
        <source>Rename mission</source>
        <translation>Mission umbenennen</translation>
    </message>
    <message>
        <source>Use the domain&apos;s weights</source>
        <translation>Gewichte der Domäne verwenden</translation>
    </message>
    <message>
        <source>This mission did not come straight from a search.</source>
        <translation>Diese Mission stammt nicht direkt aus einer Suche.</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Niedriger ist besser</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Gewicht von %1</translation>
    </message>
    <message>
        <source>The fitness that the genetic algorithm makes as small as it can</source>
        <translation>Die Fitness, die der genetische Algorithmus minimiert</translation>
    </message>
    <message>
        <source>By the events&apos; durations</source>
        <translation>Nach Dauer der Ereignisse</translation>
    </message>
    <message>
        <source>Evenly</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Change spacing</source>
        <translation>Verteilung ändern</translation>
    </message>
    <message>
        <source>Change seed</source>
        <translation>Startwert ändern</translation>
    </message>
    <message>
        <source>Change weight</source>
        <translation>Gewicht ändern</translation>
    </message>
    <message>
        <source>The newest</source>
        <translation>Das neueste</translation>
    </message>
    <message numerus="yes">
        <source>Wanted: %1, found %n time(s)</source>
        <translation>
            <numerusform>Erwünscht: %1, %n-mal gefunden</numerusform>
            <numerusform>Erwünscht: %1, %n-mal gefunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unwanted: %1, found %n time(s)</source>
        <translation>
            <numerusform>Unerwünscht: %1, %n-mal gefunden</numerusform>
            <numerusform>Unerwünscht: %1, %n-mal gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s mission</source>
        <translation>Die Mission jedes Spielers</translation>
    </message>
    <message>
        <source>Save missions</source>
        <translation>Missionen speichern</translation>
    </message>
    <message>
        <source>A mission for each player</source>
        <translation>Eine Mission je Spieler</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>Alle speichern</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>Alle exportieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Each of these is fitted to its player, along the curve “%1”.</source>
        <translation>Jede davon ist an ihren Spieler angepasst, entlang der Kurve „%1“.</translation>
    </message>
    <message>
        <source>Mission timeline</source>
        <translation>Zeitleiste der Mission</translation>
    </message>
    <message>
        <source>Already played.</source>
        <translation>Bereits gespielt.</translation>
    </message>
    <message>
        <source>Locked: it stays when the rest is rolled again.</source>
        <translation>Fixiert: bleibt, wenn der Rest neu gewürfelt wird.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Version %1: %2 from the curve, cost %3</source>
        <translation>Version %1: Abstand zur Kurve %2, Kosten %3</translation>
    </message>
    <message>
        <source>Unlike version 1 in %1% of its story, %2% of its cast and %3% of its tasks.</source>
        <translation>Weicht in %1 % der Geschichte, %2 % der Besetzung und %3 % der Aufgaben von Version 1 ab.</translation>
    </message>
    <message>
        <source>Versions of the mission</source>
        <translation>Versionen der Mission</translation>
    </message>
    <message>
        <source>Choose version %1</source>
        <translation>Version %1 wählen</translation>
    </message>
    <message>
        <source>Looking for other versions…</source>
        <translation>Andere Versionen werden gesucht…</translation>
    </message>
    <message>
        <source>These all follow the curve and keep what is locked. Click one to take it.</source>
        <translation>Alle folgen der Kurve und behalten Fixiertes bei. Klicken Sie auf eine, um sie zu übernehmen.</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Rows for each player</source>
        <translation>Zeilen je Spieler</translation>
    </message>
    <message>
        <source>Rows for each item</source>
        <translation>Zeilen je Element</translation>
    </message>
    <message>
        <source>Charts of the data</source>
        <translation>Diagramme der Daten</translation>
    </message>
    <message>
        <source>The sparse matrix of prefixes or tasks by players</source>
        <translation>Die dünn besetzte Matrix aus Präfixen oder Aufgaben und Spielern</translation>
    </message>
    <message>
        <source>The distribution of ratings or performances</source>
        <translation>Die Verteilung der Bewertungen oder Leistungen</translation>
    </message>
    <message>
        <source>Per player</source>
        <translation>Je Spieler</translation>
    </message>
    <message>
        <source>The distribution of rows over players</source>
        <translation>Die Verteilung der Zeilen auf die Spieler</translation>
    </message>
    <message>
        <source>Per item</source>
        <translation>Je Element</translation>
    </message>
    <message>
        <source>The distribution of rows over prefixes or tasks</source>
        <translation>Die Verteilung der Zeilen auf Präfixe oder Aufgaben</translation>
    </message>
    <message>
        <source>How many rows each passage or task has</source>
        <translation>Wie viele Zeilen jeder Abschnitt oder jede Aufgabe hat</translation>
    </message>
    <message>
        <source>The trace of the selected players</source>
        <translation>Der Verlauf der ausgewählten Spieler</translation>
    </message>
    <message>
        <source>Coverage by the selected players</source>
        <translation>Abdeckung durch die ausgewählten Spieler</translation>
    </message>
    <message>
        <source>No ratings yet</source>
        <translation>Noch keine Bewertungen</translation>
    </message>
    <message>
        <source>No plays yet</source>
        <translation>Noch keine Züge</translation>
    </message>
    <message>
        <source>Import a table with the columns player, book, prefix and rating, or player, item and rating. Ratings that are kept in the Read workspace show here too.</source>
        <translation>Importieren Sie eine Tabelle mit den Spalten player, book, prefix und rating oder player, item und rating. Auch im Arbeitsbereich „Lesen“ gespeicherte Bewertungen erscheinen hier.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Einbeziehen</translation>
    </message>
    <message>
        <source>Keep the selected rows, but leave them out of training and prediction</source>
        <translation>Die ausgewählten Zeilen behalten, aber von Training und Vorhersage ausschließen</translation>
    </message>
    <message>
        <source>Take the selected rows back in</source>
        <translation>Die ausgewählten Zeilen wieder einbeziehen</translation>
    </message>
    <message>
        <source>Export these rows as CSV…</source>
        <translation>Diese Zeilen als CSV exportieren…</translation>
    </message>
    <message>
        <source>Showing %L1 of %2</source>
        <translation>%L1 angezeigt; insgesamt %2</translation>
    </message>
    <message>
        <source>Excluding rows</source>
        <translation>Zeilen werden ausgeschlossen</translation>
    </message>
    <message>
        <source>Including rows</source>
        <translation>Zeilen werden einbezogen</translation>
    </message>
    <message>
        <source>Profiles of the types</source>
        <translation>Profile der Typen</translation>
    </message>
    <message>
        <source>Styles and tags</source>
        <translation>Stile und Tags</translation>
    </message>
    <message>
        <source>The type whose ratings colour the graph</source>
        <translation>Der Typ, dessen Bewertungen den Graphen färben</translation>
    </message>
    <message>
        <source>The type to compare it with</source>
        <translation>Der Typ, mit dem verglichen wird</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Lernkurven</translation>
    </message>
    <message>
        <source>Charts of the model</source>
        <translation>Diagramme des Modells</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Each player as a point. Drag round some to select them.</source>
        <translation>Jeder Spieler als Punkt. Ziehen Sie um Punkte herum, um sie auszuwählen.</translation>
    </message>
    <message>
        <source>How much each prefix or task draws on each latent factor, clustered</source>
        <translation>Wie stark jedes Präfix oder jede Aufgabe auf jeden latenten Faktor lädt, nach Clustern geordnet</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>What each type is expected to make of well-known prefixes or tasks</source>
        <translation>Was bei jedem Typ für gut bekannte Präfixe oder Aufgaben zu erwarten ist</translation>
    </message>
    <message>
        <source>How the types relate to play-style labels and tags</source>
        <translation>Wie die Typen mit Stil-Labels und Tags zusammenhängen</translation>
    </message>
    <message>
        <source>A type&apos;s predicted ratings, or where two types disagree</source>
        <translation>Die vorhergesagten Bewertungen eines Typs, oder wo zwei Typen uneins sind</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Learning curves with forecasts, of the types or the selected players</source>
        <translation>Lernkurven mit Prognosen, für die Typen oder die ausgewählten Spieler</translation>
    </message>
    <message>
        <source>The weight of each turn in each factor</source>
        <translation>Das Gewicht jedes Zugs in jedem Faktor</translation>
    </message>
    <message>
        <source>Biases</source>
        <translation>Bias</translation>
    </message>
    <message>
        <source>How easy tasks are, and how able players</source>
        <translation>Wie leicht Aufgaben und wie fähig Spieler sind</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>Which types and factors come back under other seeds</source>
        <translation>Welche Typen und Faktoren bei anderen Startwerten wiederkehren</translation>
    </message>
    <message>
        <source>Those with the most data are shown</source>
        <translation>Gezeigt werden die mit den meisten Daten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>by itself</source>
        <translation>allein</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>The work was stopped before it was done.</source>
        <translation>Der Vorgang wurde vorzeitig abgebrochen.</translation>
    </message>
    <message>
        <source>Players&apos; factors and types…</source>
        <translation>Faktoren und Typen der Spieler…</translation>
    </message>
    <message>
        <source>Tasks&apos; factors and biases…</source>
        <translation>Faktoren und Bias der Aufgaben…</translation>
    </message>
    <message>
        <source>Loadings…</source>
        <translation>Ladungen…</translation>
    </message>
    <message>
        <source>Time factors…</source>
        <translation>Zeitfaktoren…</translation>
    </message>
    <message>
        <source>Table of the types as %1…</source>
        <translation>Tabelle der Typen als %1…</translation>
    </message>
    <message>
        <source>Placing the players…</source>
        <translation>Spieler werden eingeordnet…</translation>
    </message>
    <message>
        <source>Each player is folded into the model from their own data.</source>
        <translation>Jeder Spieler wird anhand seiner eigenen Daten in das Modell eingerechnet.</translation>
    </message>
    <message>
        <source>Placing the players</source>
        <translation>Spieler werden eingeordnet</translation>
    </message>
    <message>
        <source>No story model yet</source>
        <translation>Noch kein Geschichtenmodell</translation>
    </message>
    <message>
        <source>No skill model yet</source>
        <translation>Noch kein Fähigkeitsmodell</translation>
    </message>
    <message>
        <source>A model finds the kinds of player in the data. The Data page has its settings.</source>
        <translation>Ein Modell findet die Spielertypen in den Daten. Seine Einstellungen stehen auf der Seite „Daten“.</translation>
    </message>
    <message>
        <source>Player types are learned from data. Import some, and then train a model.</source>
        <translation>Spielertypen werden aus Daten gelernt. Importieren Sie welche, und trainieren Sie dann ein Modell.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>The players could not be placed</source>
        <translation>Die Spieler konnten nicht eingeordnet werden</translation>
    </message>
    <message>
        <source>Search the rows</source>
        <translation>Zeilen durchsuchen</translation>
    </message>
    <message>
        <source>The lowest rating or performance to show</source>
        <translation>Die niedrigste anzuzeigende Bewertung oder Leistung</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min.</translation>
    </message>
    <message>
        <source>The highest rating or performance to show</source>
        <translation>Die höchste anzuzeigende Bewertung oder Leistung</translation>
    </message>
    <message>
        <source>max</source>
        <translation>max.</translation>
    </message>
    <message>
        <source>People or simulated players</source>
        <translation>Personen oder simulierte Spieler</translation>
    </message>
    <message>
        <source>Used or excluded rows</source>
        <translation>Verwendete oder ausgeschlossene Zeilen</translation>
    </message>
    <message>
        <source>The table that rows came from</source>
        <translation>Die Tabelle, aus der die Zeilen stammen</translation>
    </message>
    <message>
        <source>Search players, passages and tasks</source>
        <translation>Spieler, Abschnitte, Aufgaben suchen</translation>
    </message>
    <message>
        <source>Take this filter off</source>
        <translation>Diesen Filter aufheben</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>performance</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>All measures</source>
        <translation>Alle Messgrößen</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Alle Tabellen</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
    <message>
        <source>%1: orange (+) where the first likes a passage more, blue (−) where the second does.</source>
        <translation>%1: orange (+), wo der erste einen Abschnitt mehr mag, blau (−), wo der zweite.</translation>
    </message>
    <message>
        <source>%1: the predicted rating, from %2 (grey) to %3 (full blue).</source>
        <translation>%1: die vorhergesagte Bewertung, von %2 (grau) bis %3 (tiefblau).</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 passages are rated. Click one to see its rows.</source>
        <translation>%1: %L2 von %L3 Abschnitten sind bewertet. Klicken Sie auf einen, um seine Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Show as bars</source>
        <translation>Als Balken anzeigen</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>Mark simulated</source>
        <translation>Simulierte markieren</translation>
    </message>
    <message>
        <source>Map of players</source>
        <translation>Karte der Spieler</translation>
    </message>
    <message>
        <source>Tell people from simulated players, in place of one type from another</source>
        <translation>Personen und simulierte Spieler unterscheiden statt der Typen</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>y-Achse</translation>
    </message>
    <message>
        <source>A factor, or a principal component of what the model predicts for each player, with its share of the variance</source>
        <translation>Ein Faktor oder eine Hauptkomponente dessen, was das Modell für jeden Spieler vorhersagt, mit dem Anteil an der Varianz</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Kind of data</source>
        <translation>Art der Daten</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>A model&apos;s latent factors</source>
        <translation>Die latenten Faktoren eines Modells</translation>
    </message>
    <message>
        <source>What readers like</source>
        <translation>Was Leser mögen</translation>
    </message>
    <message>
        <source>How players play</source>
        <translation>Wie Spieler spielen</translation>
    </message>
    <message>
        <source>Ratings and story models, or play logs and skill models</source>
        <translation>Bewertungen und Geschichtenmodelle oder Spielprotokolle und Fähigkeitsmodelle</translation>
    </message>
    <message>
        <source>Rows of data</source>
        <translation>Datenzeilen</translation>
    </message>
    <message>
        <source>Show their rows</source>
        <translation>Zeilen zeigen</translation>
    </message>
    <message>
        <source>Delete players</source>
        <translation>Spieler löschen</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Abwählen</translation>
    </message>
    <message>
        <source>Remove their ratings, plays, recorded readings and names. Undo brings them back.</source>
        <translation>Ihre Bewertungen, Züge, aufgezeichneten Lektüren und Namen entfernen. „Rückgängig“ stellt sie wieder her.</translation>
    </message>
    <message>
        <source>Select players in a table, or drag round them in a chart.</source>
        <translation>Spieler in einer Tabelle wählen oder im Diagramm umfahren.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) selected: %1</source>
        <translation>
            <numerusform>%Ln Spieler ausgewählt: %1</numerusform>
            <numerusform>%Ln Spieler ausgewählt: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Train a model first</source>
        <translation>Trainieren Sie zuerst ein Modell</translation>
    </message>
    <message>
        <source>The project has no book</source>
        <translation>Das Projekt hat kein Buch</translation>
    </message>
    <message>
        <source>Select one player</source>
        <translation>Wählen Sie genau einen Spieler aus</translation>
    </message>
    <message>
        <source>Preview story</source>
        <translation>Geschichte ansehen</translation>
    </message>
    <message>
        <source>Preview mission</source>
        <translation>Mission ansehen</translation>
    </message>
    <message>
        <source>Deleting players</source>
        <translation>Spieler werden gelöscht</translation>
    </message>
    <message>
        <source>On half of the players</source>
        <translation>Mit der Hälfte der Spieler</translation>
    </message>
    <message>
        <source>Check stability</source>
        <translation>Stabilität prüfen</translation>
    </message>
    <message>
        <source>A harder test: each run sees another random half. It also tests a method that gives the same model for every seed.</source>
        <translation>Ein härterer Test: Jeder Lauf sieht eine andere zufällige Hälfte. So lässt sich auch eine Methode testen, die für jeden Startwert dasselbe Modell liefert.</translation>
    </message>
    <message>
        <source>Other seeds</source>
        <translation>Andere Startwerte</translation>
    </message>
    <message>
        <source>Checking stability</source>
        <translation>Stabilität wird geprüft</translation>
    </message>
    <message>
        <source>A type that is real comes back when the model is trained again with another seed. “Check stability” does that, and stores nothing.</source>
        <translation>Ein echter Typ kehrt wieder, wenn das Modell mit einem anderen Startwert neu trainiert wird. „Stabilität prüfen“ tut das und speichert nichts.</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Ein neuer Name</translation>
    </message>
    <message>
        <source>A model of the same name is replaced</source>
        <translation>Ein gleichnamiges Modell wird ersetzt</translation>
    </message>
    <message>
        <source>The same data, settings and seed give the same model</source>
        <translation>Dieselben Daten und Einstellungen ergeben mit demselben Startwert dasselbe Modell</translation>
    </message>
    <message>
        <source>The data hold both people and simulated players</source>
        <translation>Die Daten enthalten sowohl Personen als auch simulierte Spieler</translation>
    </message>
    <message>
        <source>Which of the log&apos;s measures to learn</source>
        <translation>Welche Messgröße des Protokolls gelernt wird</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen von</translation>
    </message>
    <message>
        <source>Not trained yet.</source>
        <translation>Noch nicht trainiert.</translation>
    </message>
    <message>
        <source>“%1” is out of date: the data have changed since it was trained.</source>
        <translation>„%1“ ist veraltet: Die Daten haben sich seit dem Training geändert.</translation>
    </message>
    <message>
        <source>“%1” is up to date. See what it learned under Player types.</source>
        <translation>„%1“ ist aktuell. Was es gelernt hat, sehen Sie unter „Spielertypen“.</translation>
    </message>
    <message>
        <source>Select players</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>The name of type %1</source>
        <translation>Der Name von Typ %1</translation>
    </message>
    <message>
        <source>Type a name of your own</source>
        <translation>Eigenen Namen eingeben</translation>
    </message>
    <message>
        <source>The prediction, and in brackets its difference from the average player&apos;s</source>
        <translation>Die Vorhersage und in Klammern ihre Differenz zu der des Durchschnittsspielers</translation>
    </message>
    <message>
        <source>Drawn to %1</source>
        <translation>Bevorzugt %1</translation>
    </message>
    <message>
        <source>Above average on %1</source>
        <translation>Über dem Schnitt bei %1</translation>
    </message>
    <message>
        <source>Put off by %1</source>
        <translation>Meidet %1</translation>
    </message>
    <message>
        <source>Below average on %1</source>
        <translation>Unter dem Schnitt bei %1</translation>
    </message>
    <message>
        <source>Nothing sets it apart from the average.</source>
        <translation>Nichts hebt ihn vom Durchschnitt ab.</translation>
    </message>
    <message>
        <source>The correlation, over passages, between a play style or tag and how much more this type likes them than the average reader does</source>
        <translation>Die Korrelation über alle Abschnitte zwischen einem Spielstil oder Tag und dem Maß, in dem dieser Typ sie mehr mag als der Durchschnittsleser</translation>
    </message>
    <message>
        <source>Where its prediction differs most from the average player&apos;s</source>
        <translation>Wo seine Vorhersage am stärksten von der des Durchschnittsspielers abweicht</translation>
    </message>
    <message>
        <source>Most liked stories, by ending</source>
        <translation>Beliebteste Geschichten, nach Ende</translation>
    </message>
    <message>
        <source>Least liked</source>
        <translation>Am wenigsten beliebt</translation>
    </message>
    <message>
        <source>%1, seed %2.</source>
        <translation>%1, Startwert %2.</translation>
    </message>
    <message>
        <source>The data have changed since it was trained.</source>
        <translation>Die Daten haben sich seit dem Training geändert.</translation>
    </message>
    <message>
        <source>It has no types of its own, so these are clusters of like players.</source>
        <translation>Es hat keine eigenen Typen; dies sind daher Cluster ähnlicher Spieler.</translation>
    </message>
    <message>
        <source>Number of types</source>
        <translation>Zahl der Typen</translation>
    </message>
    <message>
        <source>Clusters by k-means. Another number takes the types&apos; names away.</source>
        <translation>Cluster nach k-Means. Bei einer anderen Zahl gehen die Namen der Typen verloren.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Why the program was not added</source>
        <translation>Warum das Programm nicht hinzugefügt wurde</translation>
    </message>
    <message>
        <source>Run and add</source>
        <translation>Ausführen und hinzufügen</translation>
    </message>
    <message>
        <source>Add a program</source>
        <translation>Programm hinzufügen</translation>
    </message>
    <message>
        <source>A Python file, or any program with its arguments</source>
        <translation>Eine Python-Datei oder ein beliebiges Programm mit Argumenten</translation>
    </message>
    <message>
        <source>As the program says</source>
        <translation>Wie vom Programm angegeben</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>A story model in Python</source>
        <translation>Ein Geschichtenmodell in Python</translation>
    </message>
    <message>
        <source>A skill model in Python</source>
        <translation>Ein Fähigkeitsmodell in Python</translation>
    </message>
    <message>
        <source>The program runs with your rights, so add only one that you trust. It is kept in your own settings, for all your projects.</source>
        <translation>Das Programm läuft mit Ihren Rechten; fügen Sie daher nur eines hinzu, dem Sie vertrauen. Es wird in Ihren eigenen Einstellungen gespeichert, für alle Ihre Projekte.</translation>
    </message>
    <message>
        <source>Asking the program what it is</source>
        <translation>Programm wird abgefragt</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Datei: %1</translation>
    </message>
    <message>
        <source>Settings: %1</source>
        <translation>Einstellungen: %1</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Run the checks that every backend has to pass (the conformance suite)</source>
        <translation>Die Prüfungen ausführen, die jedes Backend bestehen muss (Konformitätstests)</translation>
    </message>
    <message>
        <source>Forget this program. Its files and its models stay.</source>
        <translation>Dieses Programm austragen. Seine Dateien und Modelle bleiben erhalten.</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Story backends</source>
        <translation>Geschichten-Backends</translation>
    </message>
    <message>
        <source>Skill backends</source>
        <translation>Fähigkeits-Backends</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formate</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Your folder</source>
        <translation>Ihr Ordner</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Ihr Programm</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Registered</source>
        <translation>Registriert</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>The backend of “%1”</source>
        <translation>Das Backend von „%1“</translation>
    </message>
    <message>
        <source>Add a program…</source>
        <translation>Programm hinzufügen…</translation>
    </message>
    <message>
        <source>Use a model of your own, in Python or any other language</source>
        <translation>Ein eigenes Modell verwenden, in Python oder einer anderen Sprache</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Neu suchen</translation>
    </message>
    <message>
        <source>Look for new plugins in %1</source>
        <translation>In %1 nach neuen Plugins suchen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Looking for plugins</source>
        <translation>Plugins werden gesucht</translation>
    </message>
    <message>
        <source>Plugins available: %1</source>
        <translation>Verfügbare Plugins: %1</translation>
    </message>
    <message>
        <source>%1. Not available: %2</source>
        <translation>%1. Nicht verfügbar: %2</translation>
    </message>
    <message>
        <source>Added “%1”. It is now among the methods to train with.</source>
        <translation>„%1“ hinzugefügt. Es steht jetzt als Trainingsmethode zur Wahl.</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>%1 wird entfernt</translation>
    </message>
    <message>
        <source>On the graph, filled passages have been told. Outlined ones are the plan, which each rating may change.</source>
        <translation>Ausgefüllte Abschnitte im Graphen sind erzählt. Umrandete sind der Plan, den jede Bewertung ändern kann.</translation>
    </message>
    <message>
        <source>Branches ahead</source>
        <translation>Nächste Zweige</translation>
    </message>
    <message>
        <source>The predicted rating of the best story along each open branch. Whiskers reach one standard deviation to either side.</source>
        <translation>Die vorhergesagte Bewertung der besten Geschichte in jedem offenen Zweig. Die Fehlerbalken reichen eine Standardabweichung nach beiden Seiten.</translation>
    </message>
    <message>
        <source>What kind of reader</source>
        <translation>Art des Lesers</translation>
    </message>
    <message>
        <source>The mixture of the model&apos;s player types that fits the ratings so far.</source>
        <translation>Die Mischung aus den Spielertypen des Modells, die zu den bisherigen Bewertungen passt.</translation>
    </message>
    <message>
        <source>Arrived at “%1”, predicted %2</source>
        <translation>Angekommen bei „%1“, Vorhersage %2</translation>
    </message>
    <message>
        <source>Heading for “%1”, predicted %2</source>
        <translation>Unterwegs zu „%1“, Vorhersage %2</translation>
    </message>
    <message>
        <source>Nothing is predicted without a model</source>
        <translation>Ohne Modell keine Vorhersage</translation>
    </message>
    <message>
        <source>Why “%1”? %2</source>
        <translation>Warum „%1“? %2</translation>
    </message>
    <message>
        <source>Not ranked yet.</source>
        <translation>Noch keine Rangfolge.</translation>
    </message>
    <message>
        <source>%1
After the next passage: %2
Best story, ending on “%3”: %4</source>
        <translation>%1
Nach dem nächsten Abschnitt: %2
Beste Geschichte, endet mit „%3“: %4</translation>
    </message>
    <message>
        <source>The story ends here.</source>
        <translation>Die Geschichte endet hier.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>This model has no player types.</source>
        <translation>Dieses Modell hat keine Spielertypen.</translation>
    </message>
    <message>
        <source>Not known yet.</source>
        <translation>Noch nicht bekannt.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Aim and limits</source>
        <translation>Ziel und Grenzen</translation>
    </message>
    <message>
        <source>The best ending</source>
        <translation>Das beste Ende</translation>
    </message>
    <message>
        <source>The best story throughout</source>
        <translation>Die durchgehend beste Geschichte</translation>
    </message>
    <message>
        <source>Fewest passages</source>
        <translation>Min. Abschnitte</translation>
    </message>
    <message>
        <source>Most passages</source>
        <translation>Max. Abschnitte</translation>
    </message>
    <message>
        <source>Ticks are stored in the book, as the tags %1 and %2.</source>
        <translation>Häkchen werden im Buch als Tags %1 und %2 gespeichert.</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Always tell</source>
        <translation>Immer erzählen</translation>
    </message>
    <message>
        <source>Never tell</source>
        <translation>Nie erzählen</translation>
    </message>
    <message>
        <source>Find a passage</source>
        <translation>Abschnitt suchen</translation>
    </message>
    <message>
        <source>Require or forbid passages</source>
        <translation>Abschnitte fordern oder verbieten</translation>
    </message>
    <message>
        <source>Tell the rest of the story at once</source>
        <translation>Den Rest der Geschichte auf einmal erzählen</translation>
    </message>
    <message>
        <source>Let them rate</source>
        <translation>Bewerten lassen</translation>
    </message>
    <message>
        <source>The simulated reader rates by the passages&apos; style labels, with some noise</source>
        <translation>Der simulierte Leser bewertet nach den Stil-Labels der Abschnitte, mit etwas Rauschen</translation>
    </message>
    <message>
        <source>Or press %1</source>
        <translation>Oder drücken Sie %1</translation>
    </message>
    <message>
        <source>“%1” has been edited. This story goes on with the old version of the book.</source>
        <translation>„%1“ wurde bearbeitet. Diese Geschichte geht mit der alten Version des Buchs weiter.</translation>
    </message>
    <message>
        <source>“%1” has been deleted. This story goes on with the old version of the book.</source>
        <translation>„%1“ wurde gelöscht. Diese Geschichte geht mit der alten Version des Buchs weiter.</translation>
    </message>
    <message>
        <source>Keep my ratings…</source>
        <translation>Bewertungen speichern…</translation>
    </message>
    <message>
        <source>Read the new version</source>
        <translation>Neue Version lesen</translation>
    </message>
    <message>
        <source>Chosen for me</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Ranked for me</source>
        <translation>Mit Rangliste</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>The drama manager takes the best branch, or ranks them for you to choose. Random branches are a control.</source>
        <translation>Der Drama-Manager nimmt den besten Zweig oder legt Ihnen eine Rangliste zur Wahl vor. Zufällige Zweige dienen der Kontrolle.</translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation>Grenzen…</translation>
    </message>
    <message>
        <source>What to aim for, how long stories are, and passages to require or forbid</source>
        <translation>Was angestrebt wird, wie lang Geschichten sind und welche Abschnitte gefordert oder verboten sind</translation>
    </message>
    <message>
        <source>Two readers or two models, side by side</source>
        <translation>Zwei Leser oder zwei Modelle nebeneinander</translation>
    </message>
    <message>
        <source>Forget the ratings given here, unless they were kept</source>
        <translation>Die hier abgegebenen Bewertungen verwerfen, sofern sie nicht gespeichert wurden</translation>
    </message>
    <message>
        <source>Ratings given here are only stored in the project if you keep them</source>
        <translation>Hier abgegebene Bewertungen kommen nur ins Projekt, wenn Sie sie speichern</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Begin a new story. The ratings given so far carry over.</source>
        <translation>Eine neue Geschichte beginnen. Die bisherigen Bewertungen werden übernommen.</translation>
    </message>
    <message>
        <source>Nothing is personalised yet. Collect more ratings, or train a model on those that are kept.</source>
        <translation>Noch ist nichts personalisiert. Sammeln Sie mehr Bewertungen, oder trainieren Sie ein Modell mit den gespeicherten.</translation>
    </message>
    <message>
        <source>Nothing is personalised yet. Rate some stories and keep the ratings, so that a model can learn from them.</source>
        <translation>Noch ist nichts personalisiert. Bewerten Sie einige Geschichten, und speichern Sie die Bewertungen, damit ein Modell daraus lernen kann.</translation>
    </message>
    <message>
        <source>The ratings given in Read are not kept yet. “Keep my ratings” stores them.</source>
        <translation>Die unter „Lesen“ abgegebenen Bewertungen sind noch nicht gespeichert. Das geht mit „Bewertungen speichern“.</translation>
    </message>
    <message>
        <source>Show graph</source>
        <translation>Graph zeigen</translation>
    </message>
    <message>
        <source>A new reader</source>
        <translation>Ein neuer Leser</translation>
    </message>
    <message>
        <source>Simulated tastes</source>
        <translation>Simulierte Vorlieben</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>Simuliert: %1</translation>
    </message>
    <message>
        <source>Recorded readers</source>
        <translation>Erfasste Leser</translation>
    </message>
    <message>
        <source>The story so far</source>
        <translation>Die bisherige Geschichte</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Read to the end</source>
        <translation>Zu Ende lesen</translation>
    </message>
    <message>
        <source>Tell another story</source>
        <translation>Noch eine Geschichte</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keines</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s) given here would be lost.</source>
        <translation>
            <numerusform>%n hier abgegebene Bewertung ginge verloren.</numerusform>
            <numerusform>%n hier abgegebene Bewertungen gingen verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>Under which reader&apos;s name should %n rating(s) be stored?</source>
        <translation>
            <numerusform>Unter welchem Lesernamen soll %n Bewertung gespeichert werden?</numerusform>
            <numerusform>Unter welchem Lesernamen sollen %n Bewertungen gespeichert werden?</numerusform>
        </translation>
    </message>
    <message>
        <source>No story can be told</source>
        <translation>Es kann keine Geschichte erzählt werden</translation>
    </message>
    <message>
        <source>The story so far was rated %1. The prediction was %2.</source>
        <translation>Die bisherige Geschichte wurde mit %1 bewertet. Die Vorhersage war %2.</translation>
    </message>
    <message>
        <source>The story so far was rated %1.</source>
        <translation>Die bisherige Geschichte wurde mit %1 bewertet.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>%1
Predicted rating %2</source>
        <translation>%1
Vorhergesagte Bewertung %2</translation>
    </message>
    <message>
        <source>Other choices</source>
        <translation>Weitere Wahlmöglichkeiten</translation>
    </message>
    <message>
        <source>Book name</source>
        <translation>Buchname</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Rechtschreibung</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Text of the note</source>
        <translation>Text der Notiz</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht prüfen</translation>
    </message>
    <message>
        <source>Install a hunspell dictionary to have its language listed here.</source>
        <translation>Installieren Sie ein Hunspell-Wörterbuch, damit seine Sprache hier erscheint.</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Notiz hinzufügen…</translation>
    </message>
    <message>
        <source>Remove this note</source>
        <translation>Diese Notiz entfernen</translation>
    </message>
    <message>
        <source>No passage is selected. Click one to edit it, or double-click the canvas for a new one.</source>
        <translation>Kein Abschnitt ist ausgewählt. Klicken Sie auf einen, um ihn zu bearbeiten, oder doppelklicken Sie für einen neuen auf die Arbeitsfläche.</translation>
    </message>
    <message>
        <source>Front matter and notes</source>
        <translation>Vorspann und Notizen</translation>
    </message>
    <message>
        <source>Change spelling</source>
        <translation>Rechtschreibung ändern</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Notiz bearbeiten</translation>
    </message>
    <message>
        <source>Remove note</source>
        <translation>Notiz entfernen</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>What is the note called?</source>
        <translation>Wie heißt die Notiz?</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Another book is already named “%1”.</source>
        <translation>Ein anderes Buch heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>Rename book</source>
        <translation>Buch umbenennen</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>Create “%1”</source>
        <translation>„%1“ erstellen</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, wenn %2</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Wahl</translation>
    </message>
    <message>
        <source>There are no choices, so stories stop here. Type [[ in the text, or drag from the dot beneath the card.</source>
        <translation>Es gibt keine Wahl; Geschichten enden daher hier. Tippen Sie [[ im Text, oder ziehen Sie vom Punkt unter der Karte aus.</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Geheim</translation>
    </message>
    <message>
        <source>Readers work this way out, as with “add the numbers and turn there”. A gamebook does not print it.</source>
        <translation>Diesen Weg finden Leser selbst heraus, etwa bei „Addiere die Zahlen und lies dort weiter“. Ein Spielbuch druckt ihn nicht ab.</translation>
    </message>
    <message>
        <source>Add a choice…</source>
        <translation>Wahl hinzufügen…</translation>
    </message>
    <message>
        <source>Lead this choice elsewhere…</source>
        <translation>Ziel dieser Wahl ändern…</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>Diese Wahl entfernen</translation>
    </message>
    <message>
        <source>Open only if</source>
        <translation>Nur offen, wenn</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>Bedingung bearbeiten</translation>
    </message>
    <message>
        <source>Mark secret link</source>
        <translation>Geheimen Verweis markieren</translation>
    </message>
    <message>
        <source>Remove choice</source>
        <translation>Wahl entfernen</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>Doppelklicken, um dorthin zu gehen.</translation>
    </message>
    <message>
        <source>Double-click to create it.</source>
        <translation>Doppelklicken, um ihn zu erstellen.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Wirkungen</translation>
    </message>
    <message>
        <source>Add as a flag</source>
        <translation>Als Schalter anlegen</translation>
    </message>
    <message>
        <source>Add as a counter</source>
        <translation>Als Zähler anlegen</translation>
    </message>
    <message>
        <source>Always open. Try: gold &gt;= 3</source>
        <translation>Immer offen. Beispiel: gold &gt;= 3</translation>
    </message>
    <message>
        <source>One to a line, such as: gold += 2</source>
        <translation>Eine je Zeile, etwa: gold += 2</translation>
    </message>
    <message>
        <source>A flag is true or false.</source>
        <translation>Ein Schalter ist true oder false.</translation>
    </message>
    <message>
        <source>A counter is a whole number.</source>
        <translation>Ein Zähler ist eine ganze Zahl.</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Stories start here</source>
        <translation>Geschichten beginnen hier</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>Tags: %1</translation>
    </message>
    <message>
        <source>Chapter: %1</source>
        <translation>Kapitel: %1</translation>
    </message>
    <message>
        <source>Effects: %1</source>
        <translation>Wirkungen: %1</translation>
    </message>
    <message>
        <source>Secret link to %1</source>
        <translation>Geheimer Verweis auf %1</translation>
    </message>
    <message>
        <source>No passage has changed.</source>
        <translation>Kein Abschnitt hat sich geändert.</translation>
    </message>
    <message>
        <source>Passages: %L1 added, %L2 removed, %L3 changed.</source>
        <translation>Abschnitte: %L1 hinzugefügt, %L2 entfernt, %L3 geändert.</translation>
    </message>
    <message>
        <source>The variables differ.</source>
        <translation>Die Variablen unterscheiden sich.</translation>
    </message>
    <message>
        <source>The notes differ.</source>
        <translation>Die Notizen unterscheiden sich.</translation>
    </message>
    <message>
        <source>Passages that differ</source>
        <translation>Abweichende Abschnitte</translation>
    </message>
    <message>
        <source>In the snapshot</source>
        <translation>Im Schnappschuss</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Restore the snapshot</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Back to writing</source>
        <translation>Zurück zum Schreiben</translation>
    </message>
    <message>
        <source>Since “%1”</source>
        <translation>Seit „%1“</translation>
    </message>
    <message>
        <source>Restore snapshot</source>
        <translation>Schnappschuss wiederherstellen</translation>
    </message>
    <message>
        <source>Restored “%1”. Undo brings the later version back.</source>
        <translation>„%1“ wiederhergestellt. „Rückgängig“ holt die spätere Version zurück.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>Keep its number in a gamebook</source>
        <translation>Nummer im Spielbuch beibehalten</translation>
    </message>
    <message>
        <source>Words, with spaces between</source>
        <translation>Wörter, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>How much it suits each play style</source>
        <translation>Wie gut er zu jedem Spielstil passt</translation>
    </message>
    <message>
        <source>Edit play styles</source>
        <translation>Spielstile bearbeiten</translation>
    </message>
    <message>
        <source>Change chapter</source>
        <translation>Kapitel ändern</translation>
    </message>
    <message>
        <source>Pin number</source>
        <translation>Nummer fixieren</translation>
    </message>
    <message>
        <source>Edit tags</source>
        <translation>Tags bearbeiten</translation>
    </message>
    <message>
        <source>Does passage %1 start here?</source>
        <translation>Beginnt hier Abschnitt %1?</translation>
    </message>
    <message>
        <source>Is this a link to %1?</source>
        <translation>Ist das ein Verweis auf %1?</translation>
    </message>
    <message>
        <source>Assumed: yes.</source>
        <translation>Annahme: ja.</translation>
    </message>
    <message>
        <source>Assumed: no.</source>
        <translation>Annahme: nein.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Start a new passage at the cursor</source>
        <translation>Am Cursor einen neuen Abschnitt beginnen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Join the passage at the cursor to the one before</source>
        <translation>Den Abschnitt am Cursor mit dem vorigen vereinen</translation>
    </message>
    <message>
        <source>Merge passages</source>
        <translation>Abschnitte vereinen</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Verweis</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Make the selected text lead to a passage</source>
        <translation>Den ausgewählten Text zum Verweis auf einen Abschnitt machen</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Kein Verweis</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Make the link at the cursor plain text</source>
        <translation>Den Verweis am Cursor in normalen Text umwandeln</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>Verweis entfernen</translation>
    </message>
    <message>
        <source>This file states its own passages and links, so there is nothing to split, merge or relink. You can edit them once the book is added.</source>
        <translation>Diese Datei legt ihre Abschnitte und Verweise selbst fest; es gibt daher nichts zu teilen, zu vereinen oder neu zu verknüpfen. Sie können sie bearbeiten, sobald das Buch hinzugefügt ist.</translation>
    </message>
    <message>
        <source>Doubts</source>
        <translation>Zweifelsfälle</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Accept this heading or link</source>
        <translation>Diese Überschrift oder diesen Verweis annehmen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Reject this heading or link</source>
        <translation>Diese Überschrift oder diesen Verweis ablehnen</translation>
    </message>
    <message>
        <source>Nothing is in doubt</source>
        <translation>Keine Zweifelsfälle</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to check</source>
        <translation>
            <numerusform>%n Stelle zu prüfen</numerusform>
            <numerusform>%n Stellen zu prüfen</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Split passage</source>
        <translation>Abschnitt teilen</translation>
    </message>
    <message>
        <source>What is the new passage&apos;s number or name?</source>
        <translation>Welche Nummer oder welchen Namen hat der neue Abschnitt?</translation>
    </message>
    <message>
        <source>Which passage should “%1” lead to?</source>
        <translation>Zu welchem Abschnitt soll „%1“ führen?</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Every reader sees</source>
        <translation>Jeder Leser sieht</translation>
    </message>
    <message>
        <source>Heat map of what readers see</source>
        <translation>Heatmap des Gelesenen</translation>
    </message>
    <message>
        <source>The passages that no story does without (dominators)</source>
        <translation>Die Abschnitte, ohne die keine Geschichte auskommt (Dominatoren)</translation>
    </message>
    <message>
        <source>Show on the graph</source>
        <translation>Im Graphen zeigen</translation>
    </message>
    <message>
        <source>Stories: %1</source>
        <translation>Geschichten: %1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>A story is one way from a start to an ending.</source>
        <translation>Eine Geschichte ist ein Weg von einem Anfang zu einem Ende.</translation>
    </message>
    <message>
        <source>No way leads from a start to an ending yet.</source>
        <translation>Noch führt kein Weg von einem Anfang zu einem Ende.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest story: %n passage(s)</source>
        <translation>
            <numerusform>Kürzeste Geschichte: %n Abschnitt</numerusform>
            <numerusform>Kürzeste Geschichte: %n Abschnitte</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest story</source>
        <translation>Kürzeste Geschichte</translation>
    </message>
    <message numerus="yes">
        <source>The longest story: %n passage(s)</source>
        <translation>
            <numerusform>Längste Geschichte: %n Abschnitt</numerusform>
            <numerusform>Längste Geschichte: %n Abschnitte</numerusform>
        </translation>
    </message>
    <message>
        <source>The longest story</source>
        <translation>Längste Geschichte</translation>
    </message>
    <message>
        <source>Coverage, as a heat map of %L1 random playthroughs</source>
        <translation>Abdeckung, als Heatmap aus %L1 zufälligen Durchläufen</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>Verweis hinzufügen</translation>
    </message>
    <message>
        <source>Redirect link</source>
        <translation>Verweis umleiten</translation>
    </message>
    <message>
        <source>New passage</source>
        <translation>Neuer Abschnitt</translation>
    </message>
    <message>
        <source>Link “%1” to which passage?</source>
        <translation>Auf welchen Abschnitt soll „%1“ verweisen?</translation>
    </message>
    <message>
        <source>Lead to which passage, instead of “%1”?</source>
        <translation>Zu welchem Abschnitt statt zu „%1“?</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln passage(s)</source>
        <translation>
            <numerusform>%Ln Abschnitt verschieben</numerusform>
            <numerusform>%Ln Abschnitte verschieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln passage(s)</source>
        <translation>
            <numerusform>%Ln Abschnitt löschen</numerusform>
            <numerusform>%Ln Abschnitte löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln passage(s). Undo restores all.</source>
        <translation>
            <numerusform>%Ln Abschnitt gelöscht. „Rückgängig“ stellt alles wieder her.</numerusform>
            <numerusform>%Ln Abschnitte gelöscht. „Rückgängig“ stellt alles wieder her.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln passage(s)</source>
        <translation>
            <numerusform>%Ln Abschnitt ausschneiden</numerusform>
            <numerusform>%Ln Abschnitte ausschneiden</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no passages. Copy some from a book first.</source>
        <translation>Die Zwischenablage enthält keine Abschnitte. Kopieren Sie zuerst welche aus einem Buch.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Align passages</source>
        <translation>Abschnitte ausrichten</translation>
    </message>
    <message>
        <source>Space passages evenly</source>
        <translation>Abschnitte gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>Laying out %1</source>
        <translation>%1 wird angeordnet</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Anordnen</translation>
    </message>
    <message>
        <source>The book changed meanwhile, so it was not laid out.</source>
        <translation>Das Buch hat sich inzwischen geändert und wurde daher nicht angeordnet.</translation>
    </message>
    <message>
        <source>Which chapter do these passages belong to?</source>
        <translation>Zu welchem Kapitel gehören diese Abschnitte?</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Kapitel %1</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Schnappschüsse</translation>
    </message>
    <message>
        <source>Take a snapshot…</source>
        <translation>Schnappschuss erstellen…</translation>
    </message>
    <message>
        <source>Compare or restore…</source>
        <translation>Vergleichen/wiederherstellen…</translation>
    </message>
    <message>
        <source>Remove this snapshot</source>
        <translation>Diesen Schnappschuss entfernen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>When the project was opened</source>
        <translation>Beim Öffnen des Projekts</translation>
    </message>
    <message>
        <source>A snapshot keeps the book as it is, under a name.</source>
        <translation>Ein Schnappschuss hält den jetzigen Stand des Buchs unter einem Namen fest.</translation>
    </message>
    <message>
        <source>Click a step to go back to it</source>
        <translation>Klick führt zum Schritt zurück</translation>
    </message>
    <message>
        <source>Remove snapshot</source>
        <translation>Schnappschuss entfernen</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>Entwurf %1</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Schnappschuss erstellen</translation>
    </message>
    <message>
        <source>What should it be called?</source>
        <translation>Wie soll er heißen?</translation>
    </message>
    <message>
        <source>Taking a snapshot</source>
        <translation>Schnappschuss wird erstellt</translation>
    </message>
    <message>
        <source>Add to project</source>
        <translation>Zum Projekt hinzufügen</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Check the import of</source>
        <translation>Import prüfen:</translation>
    </message>
    <message>
        <source>Adding the book</source>
        <translation>Buch wird hinzugefügt</translation>
    </message>
    <message>
        <source>Map of the book</source>
        <translation>Übersichtskarte des Buchs</translation>
    </message>
    <message>
        <source>The whole book. Click or drag to go there.</source>
        <translation>Das ganze Buch. Klicken oder ziehen Sie, um zu einer Stelle zu gelangen.</translation>
    </message>
    <message>
        <source>Filter by name or tag</source>
        <translation>Nach Name oder Tag filtern</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>The old name “%1” is still quoted here, perhaps by a macro.</source>
        <translation>Der alte Name „%1“ wird hier noch genannt, vielleicht von einem Makro.</translation>
    </message>
    <message>
        <source>If it means the passage, change it with Find and replace.</source>
        <translation>Falls der Abschnitt gemeint ist, ändern Sie ihn mit „Suchen und ersetzen“.</translation>
    </message>
    <message>
        <source>Passage name</source>
        <translation>Abschnittsname</translation>
    </message>
    <message>
        <source>Stories are meant to end here.</source>
        <translation>Geschichten sollen hier enden.</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>Text bearbeiten</translation>
    </message>
    <message>
        <source>Mark start</source>
        <translation>Anfang markieren</translation>
    </message>
    <message>
        <source>Mark ending</source>
        <translation>Ende markieren</translation>
    </message>
    <message>
        <source>Edit effects</source>
        <translation>Wirkungen bearbeiten</translation>
    </message>
    <message>
        <source>When a story comes here</source>
        <translation>Wenn eine Geschichte hier ankommt</translation>
    </message>
    <message>
        <source>More about the passage</source>
        <translation>Mehr zum Abschnitt</translation>
    </message>
    <message>
        <source>Tags and styles</source>
        <translation>Tags und Stile</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln Wort</numerusform>
            <numerusform>%Ln Wörter</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>„%1“ umbenennen</translation>
    </message>
    <message>
        <source>Create passage</source>
        <translation>Abschnitt erstellen</translation>
    </message>
    <message>
        <source>Passage text</source>
        <translation>Abschnittstext</translation>
    </message>
    <message>
        <source>Write here. Type [[ to add a choice.</source>
        <translation>Schreiben Sie hier. Mit [[ fügen Sie eine Wahl hinzu.</translation>
    </message>
    <message>
        <source>Accept “%1” in this book</source>
        <translation>„%1“ in diesem Buch zulassen</translation>
    </message>
    <message>
        <source>Accept spelling</source>
        <translation>Schreibweise zulassen</translation>
    </message>
    <message>
        <source>Arrive at the mill</source>
        <translation>An der Mühle ankommen</translation>
    </message>
    <message>
        <source>Meet the miller</source>
        <translation>Den Müller treffen</translation>
    </message>
    <message>
        <source>Find the key</source>
        <translation>Den Schlüssel finden</translation>
    </message>
    <message>
        <source>Open the loft</source>
        <translation>Den Dachboden öffnen</translation>
    </message>
    <message>
        <source>Flee with the gold</source>
        <translation>Mit dem Gold fliehen</translation>
    </message>
    <message>
        <source>Stay for supper</source>
        <translation>Zum Abendessen bleiben</translation>
    </message>
    <message>
        <source>%1 (ending)</source>
        <translation>%1 (Ende)</translation>
    </message>
    <message>
        <source>%1 (start)</source>
        <translation>%1 (Anfang)</translation>
    </message>
    <message>
        <source>Build book</source>
        <translation>Buch aufbauen</translation>
    </message>
    <message>
        <source>Build a book from plot points</source>
        <translation>Buch aus Handlungspunkten aufbauen</translation>
    </message>
    <message>
        <source>List what can happen, and say what each plot point requires, precedes or excludes. The new book offers every order that these constraints allow.</source>
        <translation>Listen Sie auf, was geschehen kann, und geben Sie an, was jeder Handlungspunkt voraussetzt, wem er vorausgeht und was er ausschließt. Das neue Buch bietet jede Reihenfolge, die diese Vorgaben erlauben.</translation>
    </message>
    <message>
        <source>Here is an example to change or clear.</source>
        <translation>Hier ist ein Beispiel zum Ändern oder Leeren.</translation>
    </message>
    <message>
        <source>Plot points</source>
        <translation>Handlungspunkte</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>Tabelle öffnen…</translation>
    </message>
    <message>
        <source>Read plot points from a spreadsheet’s CSV file with the columns point, text, start, ending, requires, precedes and excludes</source>
        <translation>Handlungspunkte aus einer CSV-Datei mit den Spalten point, text, start, ending, requires, precedes und excludes lesen</translation>
    </message>
    <message>
        <source>Open a table of plot points</source>
        <translation>Tabelle mit Handlungspunkten öffnen</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Name of the new book</source>
        <translation>Name des neuen Buchs</translation>
    </message>
    <message>
        <source>New plot point</source>
        <translation>Neuer Handlungspunkt</translation>
    </message>
    <message>
        <source>Discard your changes to the plot points? They are kept only once you build the book.</source>
        <translation>Ihre Änderungen an den Handlungspunkten verwerfen? Sie werden erst gespeichert, wenn Sie das Buch aufbauen.</translation>
    </message>
    <message>
        <source>The book will have %1</source>
        <translation>Das Buch erhält %1</translation>
    </message>
    <message>
        <source>The book cannot be built yet</source>
        <translation>Das Buch lässt sich noch nicht aufbauen</translation>
    </message>
    <message>
        <source>Building a book from plot points</source>
        <translation>Buch wird aus Handlungspunkten aufgebaut</translation>
    </message>
    <message>
        <source>Stories start with it</source>
        <translation>Geschichten beginnen damit</translation>
    </message>
    <message>
        <source>It ends the story</source>
        <translation>Beendet die Geschichte</translation>
    </message>
    <message>
        <source>If no plot point is a start, a story may start with any</source>
        <translation>Ist kein Handlungspunkt ein Anfang, kann eine Geschichte mit jedem beginnen</translation>
    </message>
    <message>
        <source>What the reader is told</source>
        <translation>Was dem Leser erzählt wird</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Vorgaben</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>Erfordert</translation>
    </message>
    <message>
        <source>Precedes</source>
        <translation>Geht voraus</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Schließt aus</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Requires: “%1” can happen only once those have.
Precedes: if both happen, “%1” comes first.
Excludes: no story has both.</source>
        <translation>Erfordert: „%1“ kann erst nach diesen eintreten.
Geht voraus: Treten beide ein, kommt „%1“ zuerst.
Schließt aus: Keine Geschichte enthält beide.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>From selected</source>
        <translation>Ab Auswahl</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Von Anfang an spielen</translation>
    </message>
    <message>
        <source>This passage has Twine macros. They are kept for export but not run here, so the words of all their branches show.</source>
        <translation>Dieser Abschnitt enthält Twine-Makros. Sie bleiben für den Export erhalten, werden hier aber nicht ausgeführt; daher erscheint der Text all ihrer Zweige.</translation>
    </message>
    <message>
        <source>“%1” does not exist</source>
        <translation>„%1“ existiert nicht</translation>
    </message>
    <message>
        <source>Closed: it needs %1</source>
        <translation>Gesperrt: erfordert %1</translation>
    </message>
    <message>
        <source>No choice is open, so a reader would be stuck here.</source>
        <translation>Keine Wahl ist offen; ein Leser säße hier fest.</translation>
    </message>
    <message>
        <source>Prefix tree</source>
        <translation>Präfixbaum</translation>
    </message>
    <message>
        <source>Readers rate the story so far. Open a row to see the ways on.</source>
        <translation>Leser bewerten die bisherige Geschichte. Klappen Sie eine Zeile auf, um die Fortsetzungen zu sehen.</translation>
    </message>
    <message>
        <source>Stories no longer go this way. Its ratings are kept.</source>
        <translation>Diesen Weg nehmen Geschichten nicht mehr. Seine Bewertungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Passage names too</source>
        <translation>Auch Abschnittsnamen</translation>
    </message>
    <message>
        <source>In all books</source>
        <translation>In allen Büchern</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Replace the ticked</source>
        <translation>Markierte ersetzen</translation>
    </message>
    <message>
        <source>Also rename the passages whose names match. Links follow them.</source>
        <translation>Auch Abschnitte umbenennen, deren Namen passen. Verweise werden angepasst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln Treffer</numerusform>
            <numerusform>%Ln Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Links keep leading where they do, whatever is replaced.</source>
        <translation>Verweise behalten ihr Ziel, gleich was ersetzt wird.</translation>
    </message>
    <message>
        <source>%1. The first %L2 are listed, and the rest count as ticked.</source>
        <translation>%1. Die ersten %L2 sind aufgeführt, die übrigen gelten als markiert.</translation>
    </message>
    <message>
        <source>Replace text</source>
        <translation>Text ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln match(es).</source>
        <translation>
            <numerusform>%Ln Treffer ersetzt.</numerusform>
            <numerusform>%Ln Treffer ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation>Wird ersetzt</translation>
    </message>
    <message>
        <source>Nothing was replaced, since the text changed meanwhile.</source>
        <translation>Es wurde nichts ersetzt, da sich der Text inzwischen geändert hat.</translation>
    </message>
    <message>
        <source>Source text</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>A folder or an archive has no single text to show.</source>
        <translation>Ein Ordner oder Archiv hat keinen einzelnen Text, der sich anzeigen ließe.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Remove this variable</source>
        <translation>Diese Variable entfernen</translation>
    </message>
    <message>
        <source>What a story remembers. A flag is true or false, and a counter is a number. Passages change them under Effects, and choices ask about them.</source>
        <translation>Was sich eine Geschichte merkt. Ein Schalter ist true oder false, ein Zähler ist eine Zahl. Abschnitte ändern sie unter „Wirkungen“, und Wahlmöglichkeiten fragen sie ab.</translation>
    </message>
    <message>
        <source>Remove variable</source>
        <translation>Variable entfernen</translation>
    </message>
    <message>
        <source>Rename variable</source>
        <translation>Variable umbenennen</translation>
    </message>
    <message>
        <source>Change first value</source>
        <translation>Anfangswert ändern</translation>
    </message>
    <message>
        <source>Add a flag</source>
        <translation>Neuer Schalter</translation>
    </message>
    <message>
        <source>Add a counter</source>
        <translation>Neuer Zähler</translation>
    </message>
    <message>
        <source>Its name, such as has_key:</source>
        <translation>Sein Name, etwa has_key:</translation>
    </message>
    <message>
        <source>Its name, such as gold:</source>
        <translation>Sein Name, etwa gold:</translation>
    </message>
    <message>
        <source>Remove this book</source>
        <translation>Dieses Buch entfernen</translation>
    </message>
    <message>
        <source>&amp;Lay out the book</source>
        <translation>Buch &amp;anordnen</translation>
    </message>
    <message>
        <source>&amp;Fit the book in view</source>
        <translation>Buch &amp;einpassen</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Fold or unfold all &amp;chapters</source>
        <translation>Alle Ka&amp;pitel ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Shift+C</source>
        <translation>Shift+C</translation>
    </message>
    <message>
        <source>Name, spelling and &amp;notes</source>
        <translation>Name, Rechtschreibung und &amp;Notizen</translation>
    </message>
    <message>
        <source>&amp;New passage</source>
        <translation>&amp;Neuer Abschnitt</translation>
    </message>
    <message>
        <source>Ne&amp;w linked passage</source>
        <translation>Neuer &amp;Folgeabschnitt</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>&amp;Link to…</source>
        <translation>&amp;Verweis auf…</translation>
    </message>
    <message>
        <source>&amp;Secret link to…</source>
        <translation>&amp;Geheimer Verweis auf…</translation>
    </message>
    <message>
        <source>Shift+L</source>
        <translation>Shift+L</translation>
    </message>
    <message>
        <source>&amp;Edit text</source>
        <translation>&amp;Text bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>Ab hier &amp;spielen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Align in a row</source>
        <translation>In einer Reihe ausrichten</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Align in a column</source>
        <translation>In einer Spalte ausrichten</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Space evenly</source>
        <translation>Gleichmäßig verteilen</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Lay out the selection</source>
        <translation>Auswahl anordnen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Put in a c&amp;hapter…</source>
        <translation>In ein Ka&amp;pitel legen…</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Take out of the chapter</source>
        <translation>Aus dem Kapitel nehmen</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>&amp;Fold or unfold the chapter</source>
        <translation>Kapitel e&amp;in- oder ausklappen</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>B&amp;uch</translation>
    </message>
    <message>
        <source>&amp;Passage</source>
        <translation>Ab&amp;schnitt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>That book is next, after the one under review.</source>
        <translation>Dieses Buch ist nach dem gerade geprüften an der Reihe.</translation>
    </message>
    <message>
        <source>Double-click for a new passage. Drag from a card’s dot to link it. Scroll to zoom, and drag with the right button to pan.</source>
        <translation>Doppelklick erstellt einen Abschnitt. Vom Punkt einer Karte ziehen, um sie zu verknüpfen. Mausrad zoomt, Ziehen mit der rechten Taste verschiebt.</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Take a &amp;snapshot…</source>
        <translation>&amp;Schnappschuss erstellen…</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Project Aon XML</source>
        <translation>Project Aon XML</translation>
    </message>
    <message>
        <source>The source files of Project Aon’s gamebooks.</source>
        <translation>Die Quelldateien der Spielbücher von Project Aon.</translation>
    </message>
    <message>
        <source>Word (DOCX)</source>
        <translation>Word (DOCX)</translation>
    </message>
    <message>
        <source>A Word document with numbered or hyperlinked sections.</source>
        <translation>Ein Word-Dokument mit nummerierten oder verlinkten Abschnitten.</translation>
    </message>
    <message>
        <source>Reference phrases</source>
        <translation>Verweisformeln</translation>
    </message>
    <message>
        <source>Further words that stand before the number of a section, separated by commas.</source>
        <translation>Weitere Wörter, die vor der Nummer eines Abschnitts stehen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Phrase file</source>
        <translation>Wortliste</translation>
    </message>
    <message>
        <source>A text file with further phrases, endings and other words by which to read the book.</source>
        <translation>Eine Textdatei mit weiteren Verweisformeln, Schlussformeln und anderen Wörtern, nach denen das Buch gelesen wird.</translation>
    </message>
    <message>
        <source>Graph (DOT)</source>
        <translation>Graph (DOT)</translation>
    </message>
    <message>
        <source>Passages and links for Graphviz.</source>
        <translation>Abschnitte und Verweise für Graphviz.</translation>
    </message>
    <message>
        <source>EPUB</source>
        <translation>EPUB</translation>
    </message>
    <message>
        <source>An e-book with numbered or hyperlinked sections.</source>
        <translation>Ein E-Book mit nummerierten oder verlinkten Abschnitten.</translation>
    </message>
    <message>
        <source>Numbered gamebook (EPUB)</source>
        <translation>Nummeriertes Spielbuch (EPUB)</translation>
    </message>
    <message>
        <source>An e-book with a page for each section and linked references.</source>
        <translation>Ein E-Book mit einer Seite je Abschnitt und verlinkten Verweisen.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Number the passages at random, so that readers cannot see what comes next. Off keeps their order.</source>
        <translation>Die Abschnitte zufällig nummerieren, damit Leser nicht sehen, was als Nächstes kommt. Sonst bleibt ihre Reihenfolge erhalten.</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers.</source>
        <translation>Derselbe Startwert ergibt dieselben Nummern.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Numbered gamebook (Markdown)</source>
        <translation>Nummeriertes Spielbuch (Markdown)</translation>
    </message>
    <message>
        <source>Numbered sections with linked references, as text.</source>
        <translation>Nummerierte Abschnitte mit verlinkten Verweisen, als Text.</translation>
    </message>
    <message>
        <source>Numbered gamebook (PDF)</source>
        <translation>Nummeriertes Spielbuch (PDF)</translation>
    </message>
    <message>
        <source>Typeset pages to print, with references that can be clicked.</source>
        <translation>Gesetzte Seiten zum Drucken, mit anklickbaren Verweisen.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The size of a page.</source>
        <translation>Das Seitenformat.</translation>
    </message>
    <message>
        <source>Graph (GraphML)</source>
        <translation>Graph (GraphML)</translation>
    </message>
    <message>
        <source>Passages, their text and their links for network tools such as Gephi.</source>
        <translation>Abschnitte, ihr Text und ihre Verweise für Netzwerkwerkzeuge wie Gephi.</translation>
    </message>
    <message>
        <source>HTML</source>
        <translation>HTML</translation>
    </message>
    <message>
        <source>A book with numbered or hyperlinked sections, as one page or as a folder or zip of pages.</source>
        <translation>Ein Buch mit nummerierten oder verlinkten Abschnitten, als eine Seite oder als Ordner oder ZIP-Archiv mit Seiten.</translation>
    </message>
    <message>
        <source>ink</source>
        <translation>ink</translation>
    </message>
    <message>
        <source>Source for inkle’s ink, with a knot for each passage.</source>
        <translation>Quelltext für ink von inkle, mit einem Knoten (knot) je Abschnitt.</translation>
    </message>
    <message>
        <source>Plotloom JSON</source>
        <translation>Plotloom JSON</translation>
    </message>
    <message>
        <source>Everything in a book, for scripts and version control.</source>
        <translation>Der ganze Inhalt eines Buchs, für Skripte und Versionsverwaltung.</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>A book with numbered or hyperlinked sections, as one file or as a folder or zip of pages.</source>
        <translation>Ein Buch mit nummerierten oder verlinkten Abschnitten, als eine Datei oder als Ordner oder ZIP-Archiv mit Seiten.</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>A PDF with text, whose sections are numbered or hyperlinked.</source>
        <translation>Ein PDF mit Text, dessen Abschnitte nummeriert oder verlinkt sind.</translation>
    </message>
    <message>
        <source>Playable page (HTML)</source>
        <translation>Spielbare Seite (HTML)</translation>
    </message>
    <message>
        <source>One file that anyone can read offline, on a phone too. It learns each reader&apos;s taste from their ratings, which they can save for you to import.</source>
        <translation>Eine Datei, die jeder offline lesen kann, auch auf dem Handy. Sie lernt den Geschmack jedes Lesers aus seinen Bewertungen, die er speichern kann, damit Sie sie importieren.</translation>
    </message>
    <message>
        <source>Personalise</source>
        <translation>Personalisieren</translation>
    </message>
    <message>
        <source>Put the story model into the page. Without it the reader makes every choice, and can still rate.</source>
        <translation>Das Geschichtenmodell in die Seite einbetten. Ohne es trifft der Leser jede Wahl selbst und kann trotzdem bewerten.</translation>
    </message>
    <message>
        <source>The model&apos;s name. If there is none, the newest is used.</source>
        <translation>Der Name des Modells. Ohne Angabe wird das neueste verwendet.</translation>
    </message>
    <message>
        <source>Let the reader choose</source>
        <translation>Leser wählen lassen</translation>
    </message>
    <message>
        <source>The model only puts the choices in order and suggests one, where otherwise it makes them.</source>
        <translation>Das Modell ordnet die Wahlmöglichkeiten nur und empfiehlt eine, statt selbst zu wählen.</translation>
    </message>
    <message>
        <source>Aim for the best</source>
        <translation>Zielgröße</translation>
    </message>
    <message>
        <source>Whether a story is judged by the rating at its ending, or by the mean of all its ratings.</source>
        <translation>Ob eine Geschichte nach der Bewertung an ihrem Ende oder nach dem Mittel all ihrer Bewertungen beurteilt wird.</translation>
    </message>
    <message>
        <source>Show variables</source>
        <translation>Variablen anzeigen</translation>
    </message>
    <message>
        <source>Let the reader look at the values of the book&apos;s variables. They take effect either way.</source>
        <translation>Den Leser die Werte der Variablen des Buchs sehen lassen. Sie wirken in jedem Fall.</translation>
    </message>
    <message>
        <source>Graph (PNG)</source>
        <translation>Graph (PNG)</translation>
    </message>
    <message>
        <source>A picture of the passages and links.</source>
        <translation>Ein Bild der Abschnitte und Verweise.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Pixels for each unit of the drawing. A very large graph is drawn smaller.</source>
        <translation>Pixel je Einheit der Zeichnung. Ein sehr großer Graph wird kleiner gezeichnet.</translation>
    </message>
    <message>
        <source>Graph (SVG)</source>
        <translation>Graph (SVG)</translation>
    </message>
    <message>
        <source>A drawing of the passages and links, sharp at any size.</source>
        <translation>Eine Zeichnung der Abschnitte und Verweise, in jeder Größe scharf.</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>A gamebook with numbered sections, as plain text.</source>
        <translation>Ein Spielbuch mit nummerierten Abschnitten, als reiner Text.</translation>
    </message>
    <message>
        <source>Twee 3</source>
        <translation>Twee 3</translation>
    </message>
    <message>
        <source>The text format of Twine stories.</source>
        <translation>Das Textformat von Twine-Geschichten.</translation>
    </message>
    <message>
        <source>Twine 2 story or archive</source>
        <translation>Twine-2-Geschichte oder -Archiv</translation>
    </message>
    <message>
        <source>Reads published stories and archives. Writes an archive for Twine to import.</source>
        <translation>Liest veröffentlichte Geschichten und Archive. Schreibt ein Archiv, das Twine importieren kann.</translation>
    </message>
    <message>
        <source>Twine 1 story</source>
        <translation>Twine-1-Geschichte</translation>
    </message>
    <message>
        <source>A story built as HTML by Twine 1.</source>
        <translation>Eine von Twine 1 als HTML erzeugte Geschichte.</translation>
    </message>
    <message>
        <source>Elo ratings</source>
        <translation>Elo-Zahlen</translation>
    </message>
    <message>
        <source>One rating for each player, task and level. After each turn they move by the surprise in its outcome.</source>
        <translation>Eine Elo-Zahl je Spieler, Aufgabe und Stufe. Nach jedem Zug ändern sie sich umso mehr, je überraschender sein Ergebnis war.</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>The K-factor of a first turn: the most rating points that it can move. 400 points are odds of ten to one.</source>
        <translation>Der K-Faktor eines ersten Zugs: um wie viele Elo-Punkte er höchstens verschiebt. 400 Punkte bedeuten Chancen von zehn zu eins.</translation>
    </message>
    <message>
        <source>Settled step</source>
        <translation>Späterer Schritt</translation>
    </message>
    <message>
        <source>The K-factor that a player&apos;s steps shrink to, so that the rating goes on following their learning.</source>
        <translation>Der K-Faktor, auf den die Schritte eines Spielers schrumpfen, damit die Elo-Zahl seinem Lernen weiter folgt.</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>Follows each player&apos;s practice, forgetting and past outcomes, and says how sure each forecast is. It needs no tuning.</source>
        <translation>Verfolgt Übung, Vergessen und frühere Ergebnisse jedes Spielers und gibt an, wie sicher jede Prognose ist. Braucht keine Feinabstimmung.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>How many hidden skills, beside general ability, make a player good at some tasks and not at others.</source>
        <translation>Wie viele verborgene Fähigkeiten neben dem allgemeinen Können einen Spieler bei manchen Aufgaben gut machen und bei anderen nicht.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>Rounds of expectation maximisation.</source>
        <translation>Runden des EM-Algorithmus.</translation>
    </message>
    <message>
        <source>Fixed skill (static)</source>
        <translation>Feste Fähigkeit (statisch)</translation>
    </message>
    <message>
        <source>Biased matrix factorisation of players and tasks, with no time: the baseline that a model of learning has to beat.</source>
        <translation>Matrixfaktorisierung von Spielern und Aufgaben mit Bias, ohne Zeit: die Basislinie, die ein Modell des Lernens übertreffen muss.</translation>
    </message>
    <message>
        <source>The rank K: how many hidden skills to learn.</source>
        <translation>Der Rang K: wie viele verborgene Fähigkeiten gelernt werden.</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>The L2 penalty on biases and factors.</source>
        <translation>Der L2-Strafterm für Bias und Faktoren.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The step size of the first epoch. Later steps are smaller.</source>
        <translation>Die Schrittweite der ersten Epoche. Spätere Schritte sind kleiner.</translation>
    </message>
    <message>
        <source>Epochs of stochastic gradient descent.</source>
        <translation>Epochen des stochastischen Gradientenabstiegs.</translation>
    </message>
    <message>
        <source>Skill over time (tensor)</source>
        <translation>Fähigkeit im Verlauf (Tensor)</translation>
    </message>
    <message>
        <source>Biased tensor factorisation of players, tasks and time, fitted by stochastic gradient descent.</source>
        <translation>Tensorfaktorisierung von Spielern, Aufgaben und Zeit mit Bias, angepasst durch stochastischen Gradientenabstieg.</translation>
    </message>
    <message>
        <source>Recent turns</source>
        <translation>Letzte Züge</translation>
    </message>
    <message>
        <source>The window L: how many of a player&apos;s last turns shape a forecast.</source>
        <translation>Das Fenster L: wie viele der letzten Züge eines Spielers in eine Prognose eingehen.</translation>
    </message>
    <message>
        <source>Recent turns are on</source>
        <translation>Letzte Züge bei</translation>
    </message>
    <message>
        <source>Whether the window holds the last turns on any task, as in the paper&apos;s formula, or on the task at hand, as in its prose.</source>
        <translation>Ob das Fenster die letzten Züge bei beliebigen Aufgaben enthält, wie in der Formel des Artikels, oder bei der aktuellen Aufgabe, wie in seinem Text.</translation>
    </message>
    <message>
        <source>Whether the mean and a bias for each player and task are added to the factors&apos; product.</source>
        <translation>Ob zum Produkt der Faktoren der Mittelwert und ein Bias je Spieler und Aufgabe addiert werden.</translation>
    </message>
    <message>
        <source>Fast factors (ALS)</source>
        <translation>Schnelle Faktoren (ALS)</translation>
    </message>
    <message>
        <source>Biases and factors by alternating least squares, which learns its own caution. The quickest for millions of ratings.</source>
        <translation>Bias und Faktoren durch alternierende kleinste Quadrate; die Vorsicht wird mitgelernt. Am schnellsten bei Millionen von Bewertungen.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>The rank: the most directions of taste to learn. Those that the ratings do not support fade away.</source>
        <translation>Der Rang: wie viele Geschmacksrichtungen höchstens gelernt werden. Solche, die die Bewertungen nicht stützen, verblassen.</translation>
    </message>
    <message>
        <source>Iterations of alternating least squares.</source>
        <translation>Iterationen der alternierenden kleinsten Quadrate.</translation>
    </message>
    <message>
        <source>How many clusters to sort readers into. They are for show, and change no prediction.</source>
        <translation>In wie viele Cluster die Leser eingeteilt werden. Sie dienen nur der Anzeige und ändern keine Vorhersage.</translation>
    </message>
    <message>
        <source>How much of its parent&apos;s factors a story so far takes when nobody has rated it. The rest are its last passage&apos;s.</source>
        <translation>Wie viel von den Faktoren ihres Vorgängers eine bisherige Geschichte übernimmt, die niemand bewertet hat. Der Rest stammt von ihrem letzten Abschnitt.</translation>
    </message>
    <message>
        <source>Automatic (Bayesian factors)</source>
        <translation>Automatisch (bayessche Faktoren)</translation>
    </message>
    <message>
        <source>Learns what each passage adds to a story, so it also knows stories that nobody has read. Says how sure it is, and needs no tuning.</source>
        <translation>Lernt, was jeder Abschnitt zu einer Geschichte beiträgt, und kennt so auch Geschichten, die niemand gelesen hat. Gibt an, wie sicher es ist, und braucht keine Feinabstimmung.</translation>
    </message>
    <message>
        <source>Sweeps of the Gibbs sampler. The later half is averaged.</source>
        <translation>Durchgänge des Gibbs-Samplers. Über die zweite Hälfte wird gemittelt.</translation>
    </message>
    <message>
        <source>Baseline: averages</source>
        <translation>Basislinie: Mittelwerte</translation>
    </message>
    <message>
        <source>A story&apos;s average plus a reader&apos;s. Every reader gets the same story.</source>
        <translation>Der Mittelwert einer Geschichte plus der eines Lesers. Alle Leser erhalten dieselbe Geschichte.</translation>
    </message>
    <message>
        <source>The ridge penalty: how many average ratings each story and reader starts with.</source>
        <translation>Der Ridge-Strafterm: mit wie vielen durchschnittlichen Bewertungen jede Geschichte und jeder Leser beginnt.</translation>
    </message>
    <message>
        <source>Baseline: NMF on whole stories</source>
        <translation>Basislinie: NMF, ganze Geschichten</translation>
    </message>
    <message>
        <source>Non-negative matrix factorisation of the ratings of finished stories alone.</source>
        <translation>Nichtnegative Matrixfaktorisierung nur der Bewertungen beendeter Geschichten.</translation>
    </message>
    <message>
        <source>The rank: how many kinds of taste there are, known ones included.</source>
        <translation>Der Rang: wie viele Arten von Geschmack es gibt, bekannte eingeschlossen.</translation>
    </message>
    <message>
        <source>The ridge penalty: how strongly readers and stories with few ratings are drawn towards the average.</source>
        <translation>Der Ridge-Strafterm: wie stark Leser und Geschichten mit wenigen Bewertungen zum Durchschnitt gezogen werden.</translation>
    </message>
    <message>
        <source>Player types (NMF)</source>
        <translation>Spielertypen (NMF)</translation>
    </message>
    <message>
        <source>Regularised non-negative matrix factorisation with missing values. Each reader is a mixture of player types, learned or known.</source>
        <translation>Regularisierte nichtnegative Matrixfaktorisierung mit fehlenden Werten. Jeder Leser ist eine Mischung aus gelernten oder bekannten Spielertypen.</translation>
    </message>
    <message>
        <source>How much of its parent&apos;s label a story so far keeps, and of its factors when nobody has rated it. The rest is its last passage&apos;s.</source>
        <translation>Wie viel vom Label ihres Vorgängers eine bisherige Geschichte behält, und von dessen Faktoren, wenn niemand sie bewertet hat. Der Rest stammt von ihrem letzten Abschnitt.</translation>
    </message>
    <message>
        <source>Types from style labels</source>
        <translation>Typen aus Stil-Labels</translation>
    </message>
    <message>
        <source>Take each play style as a known type, which rates a story by how well its label suits that style.</source>
        <translation>Jeden Spielstil als bekannten Typ behandeln, der eine Geschichte danach bewertet, wie gut ihr Label zu diesem Stil passt.</translation>
    </message>
    <message>
        <source>Types from a table</source>
        <translation>Typen aus Tabelle</translation>
    </message>
    <message>
        <source>A table of how known types rate, with the columns type, book, prefix and rating.</source>
        <translation>Eine Tabelle mit den Bewertungen bekannter Typen, mit den Spalten type, book, prefix und rating.</translation>
    </message>
    <message>
        <source>Baseline: PCA on whole stories</source>
        <translation>Basislinie: PCA, ganze Geschichten</translation>
    </message>
    <message>
        <source>Probabilistic principal components of the ratings of finished stories alone.</source>
        <translation>Probabilistische Hauptkomponenten nur der Bewertungen beendeter Geschichten.</translation>
    </message>
    <message>
        <source>The rank: how many directions of taste to learn.</source>
        <translation>Der Rang: wie viele Geschmacksrichtungen gelernt werden.</translation>
    </message>
    <message>
        <source>The precision of the prior on factors: how strongly stories with few ratings are drawn towards the average. 0 gives maximum likelihood.</source>
        <translation>Die Präzision der A-priori-Verteilung der Faktoren: wie stark Geschichten mit wenigen Bewertungen zum Durchschnitt gezogen werden. 0 ergibt Maximum Likelihood.</translation>
    </message>
    <message>
        <source>Iterations of EM.</source>
        <translation>EM-Iterationen.</translation>
    </message>
    <message>
        <source>Probabilistic PCA</source>
        <translation>Probabilistische PCA</translation>
    </message>
    <message>
        <source>Probabilistic principal components, by EM with missing values.</source>
        <translation>Probabilistische Hauptkomponenten, per EM mit fehlenden Werten.</translation>
    </message>
    <message>
        <source>Baseline: style vector</source>
        <translation>Basislinie: Stilvektor</translation>
    </message>
    <message>
        <source>Adds up the style labels of what a reader liked. It needs labels, and learns nothing from other readers.</source>
        <translation>Summiert die Stil-Labels dessen, was einem Leser gefiel. Braucht Labels und lernt nichts von anderen Lesern.</translation>
    </message>
    <message>
        <source>How much of its parent&apos;s label a story so far keeps. The rest is its last passage&apos;s.</source>
        <translation>Wie viel vom Label ihres Vorgängers eine bisherige Geschichte behält. Der Rest stammt von ihrem letzten Abschnitt.</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>The flag “%1” takes no value.</source>
        <translation>Die Option „%1“ nimmt keinen Wert.</translation>
    </message>
    <message>
        <source>Give “%1” once, with a value.</source>
        <translation>Geben Sie „%1“ einmal an, mit einem Wert.</translation>
    </message>
    <message>
        <source>This is not understood here: %1</source>
        <translation>Das wird hier nicht verstanden: %1</translation>
    </message>
    <message>
        <source>This is missing: %1</source>
        <translation>Es fehlt: %1</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>ERFORDERLICH</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Projekt sch&amp;ließen</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>No recent projects</source>
        <translation>Keine zuletzt geöffneten Projekte</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Ei&amp;nstellungen…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Help on this page</source>
        <translation>&amp;Hilfe zu dieser Seite</translation>
    </message>
    <message>
        <source>&amp;Manual and tutorials</source>
        <translation>Handbuch und &amp;Anleitungen</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Jetzt neu starten</translation>
    </message>
    <message>
        <source>Your preferences take effect when Plotloom next starts.</source>
        <translation>Ihre Einstellungen gelten ab dem nächsten Start von Plotloom.</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Seiten des Handbuchs</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>The manual is missing from %1. Install Plotloom again.</source>
        <translation>Das Handbuch fehlt in %1. Installieren Sie Plotloom erneut.</translation>
    </message>
    <message>
        <source>&amp;Reset the panes&apos; sizes</source>
        <translation>Größe der Bereiche &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Like the desktop</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>theme</comment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>theme</comment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>The translations are model-translated. The manual is in English.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>The preferences cannot be saved.</source>
        <translation>Die Einstellungen lassen sich nicht speichern.</translation>
    </message>
    <message>
        <source>Check that you may write to this folder, and that the disk has room.</source>
        <translation>Prüfen Sie, ob Sie in diesen Ordner schreiben dürfen und ob der Datenträger Platz hat.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>Hier erscheinen die Projekte, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Tutorials</source>
        <translation>Anleitungen</translation>
    </message>
    <message>
        <source>Authors: from a PDF to a book that adapts</source>
        <translation>Autoren: vom PDF zum Buch, das sich anpasst</translation>
    </message>
    <message>
        <source>Researchers: from a spreadsheet to figures</source>
        <translation>Forscher: von der Tabelle zu Abbildungen</translation>
    </message>
    <message>
        <source>Designers: from a play log to missions</source>
        <translation>Designer: vom Spielprotokoll zu Missionen</translation>
    </message>
    <message>
        <source>The whole manual</source>
        <translation>Das ganze Handbuch</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Aus dieser Liste entfernen</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <comment>a value, and whose it is</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Item</source>
        <comment>a thing in a game</comment>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <comment>models, and the settings that are varied</comment>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation>90-%-Intervall</translation>
    </message>
    <message>
        <source>Design</source>
        <comment>of a study</comment>
        <translation>Versuchsplan</translation>
    </message>
    <message>
        <source>Playtest</source>
        <comment>verb</comment>
        <translation>Testen</translation>
    </message>
    <message>
        <source>None</source>
        <comment>chapter</comment>
        <translation>Keines</translation>
    </message>
    <message>
        <source>A code such as en or pt-BR. If empty: the language that the book was imported with, or seems to be written in.</source>
        <translation>Ein Code wie en oder pt-BR. Wenn leer: die Sprache, mit der das Buch importiert wurde oder in der es geschrieben zu sein scheint.</translation>
    </message>
    <message>
        <source>“%1 --help” shows how to call it.</source>
        <translation>„%1 --help“ zeigt den Aufruf.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>FEHLER</translation>
    </message>
    <message>
        <source>pass</source>
        <comment>of a check</comment>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>ending</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>wenige Stile</translation>
    </message>
    <message>
        <source>dense</source>
        <translation>alle Stile</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>gradual</source>
        <translation>allmählich</translation>
    </message>
    <message>
        <source>all-or-none</source>
        <translation>alles oder nichts</translation>
    </message>
    <message>
        <source>passage %1</source>
        <translation>Abschnitt %1</translation>
    </message>
    <message>
        <source>No story reaches this passage, because none reaches “%1”.</source>
        <translation>Keine Geschichte erreicht diesen Abschnitt, weil keine „%1“ erreicht.</translation>
    </message>
    <message>
        <source>Link to “%1” from a passage that readers see.</source>
        <translation>Verweisen Sie von einem Abschnitt, den Leser sehen, auf „%1“.</translation>
    </message>
    <message>
        <source>Battle plays only the spell game. Missions for other games are tried under Missions › Playtest.</source>
        <translation>Kampf spielt nur das Zauberspiel. Missionen anderer Spiele erproben Sie unter Missionen › Spieltest.</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>Bild kopiert.</translation>
    </message>
    <message>
        <source>The forecast for each challenge</source>
        <translation>Die Prognose für jede Herausforderung</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Für eine Tabellenkalkulation kopieren</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile kopiert.</numerusform>
            <numerusform>%Ln Zeilen kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>See what it learned in Players, under Player types.</source>
        <translation>Was es gelernt hat, sehen Sie unter Spieler › Spielertypen.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>a low scorer</source>
        <translation>niedrige Werte</translation>
    </message>
    <message>
        <source>a high scorer</source>
        <translation>hohe Werte</translation>
    </message>
    <message>
        <source>Import a play log: a table of who played what, and how well. Its columns may have any names.</source>
        <translation>Importieren Sie ein Spielprotokoll: eine Tabelle, wer was wie gut gespielt hat. Die Spalten dürfen beliebig heißen.</translation>
    </message>
    <message>
        <source>%1% of its tasks differ from the first mission&apos;s.</source>
        <translation>%1 % ihrer Aufgaben weichen von denen der ersten Mission ab.</translation>
    </message>
    <message>
        <source>It is relative, so a weaker player gets lower targets rather than easier tasks. To change that, set Targets to “The same for everyone” on the Curve tab.</source>
        <translation>Sie ist relativ; ein schwächerer Spieler bekommt also niedrigere Ziele statt leichterer Aufgaben. Um das zu ändern, stellen Sie im Reiter Kurve die Ziele auf „Für alle gleich“.</translation>
    </message>
    <message>
        <source>Saved all %1 missions.</source>
        <translation>Alle %1 Missionen gespeichert.</translation>
    </message>
    <message>
        <source>No play style or tag sets it apart.</source>
        <translation>Kein Spielstil und kein Tag hebt ihn ab.</translation>
    </message>
    <message>
        <source>Copy the story model to edit…</source>
        <translation>Geschichtenmodell zum Bearbeiten kopieren…</translation>
    </message>
    <message>
        <source>Copy the skill model to edit…</source>
        <translation>Fähigkeitsmodell zum Bearbeiten kopieren…</translation>
    </message>
    <message>
        <source>Copy the example</source>
        <translation>Beispiel kopieren</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <translation>Python-Dateien (*.py)</translation>
    </message>
    <message>
        <source>Train a story model in Players to tell types of reader apart.</source>
        <translation>Trainieren Sie unter Spieler ein Geschichtenmodell, um Lesertypen zu unterscheiden.</translation>
    </message>
    <message>
        <source>Who likes which branch</source>
        <translation>Wer mag welchen Zweig</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Zweig</translation>
    </message>
    <message>
        <source>This passage</source>
        <translation>Dieser Abschnitt</translation>
    </message>
    <message>
        <source>Nobody has rated this book yet. Collect ratings in Serve or Read.</source>
        <translation>Noch niemand hat dieses Buch bewertet. Sammeln Sie Bewertungen unter Server oder Lesen.</translation>
    </message>
    <message>
        <source>Select a passage to see how its branches were rated.</source>
        <translation>Wählen Sie einen Abschnitt, um zu sehen, wie seine Zweige bewertet wurden.</translation>
    </message>
    <message>
        <source>What readers gave just after each branch.</source>
        <translation>Was Leser direkt nach jedem Zweig vergeben haben.</translation>
    </message>
    <message>
        <source>★ marks each type’s favourite.</source>
        <translation>★ markiert den Favoriten jedes Typs.</translation>
    </message>
    <message>
        <source>Simulated readers are counted too.</source>
        <translation>Simulierte Leser zählen mit.</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>In der Quelle suchen</translation>
    </message>
    <message>
        <source>Return finds the next. Escape goes back to the source.</source>
        <translation>Eingabe findet den nächsten Treffer. Esc führt zurück zur Quelle.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Nothing leads to passage %1. Link the words that should. If readers work its number out, give it a secret link once the book is added.</source>
        <translation>Nichts führt zu Abschnitt %1. Verknüpfen Sie die Wörter, die dorthin führen sollen. Wenn Leser seine Nummer selbst herausfinden, geben Sie ihm nach dem Hinzufügen des Buchs einen geheimen Verweis.</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Import a table of who played what, and how well. Battles that are played here show here too.</source>
        <translation>Importieren Sie eine Tabelle, wer was wie gut gespielt hat. Auch hier gespielte Kämpfe erscheinen an dieser Stelle.</translation>
    </message>
    <message>
        <source>Some ratings are of a book that was removed, so they name no book and no passages.</source>
        <translation>Einige Bewertungen gelten einem entfernten Buch und nennen daher weder Buch noch Abschnitte.</translation>
    </message>
    <message>
        <source>A backup from before the removal has the names.</source>
        <translation>Eine Sicherung aus der Zeit vor dem Entfernen enthält die Namen.</translation>
    </message>
    <message>
        <source>Make one with --now. Those from before it was renamed or moved are under its old name in %1.</source>
        <translation>Legen Sie mit --now eine an. Sicherungen aus der Zeit vor einem Umbenennen oder Verschieben liegen unter dem alten Namen in %1.</translation>
    </message>
    <message>
        <source>The project&apos;s file does not have all of your work. A copy would keep it.</source>
        <translation>Die Projektdatei enthält nicht Ihre ganze Arbeit. Eine Kopie würde sie bewahren.</translation>
    </message>
    <message>
        <source>Leave it out, since this takes no settings.</source>
        <translation>Lassen Sie sie weg, denn hier gibt es keine Einstellungen.</translation>
    </message>
    <message>
        <source>This is a project or another database, and an export never replaces one.</source>
        <translation>Dies ist ein Projekt oder eine andere Datenbank, und ein Export ersetzt so etwas nie.</translation>
    </message>
    <message>
        <source>Another header starts here, with its columns in other places.</source>
        <translation>Hier beginnt eine weitere Kopfzeile, deren Spalten an anderen Stellen stehen.</translation>
    </message>
    <message>
        <source>Save each table as a file of its own.</source>
        <translation>Speichern Sie jede Tabelle als eigene Datei.</translation>
    </message>
    <message numerus="yes">
        <source>Read %n row(s) with “#” in front as data, starting here.</source>
        <translation>
            <numerusform>%n Zeile mit „#“ am Anfang wurde als Daten gelesen, und zwar diese.</numerusform>
            <numerusform>%n Zeilen mit „#“ am Anfang wurden als Daten gelesen, die erste hier.</numerusform>
        </translation>
    </message>
    <message>
        <source>If they are comments, remove them from the file and use that instead.</source>
        <translation>Wenn es Kommentare sind, entfernen Sie sie aus der Datei und verwenden Sie stattdessen diese.</translation>
    </message>
    <message>
        <source>Some times are dates and others are plain numbers, which come before all the dates.</source>
        <translation>Einige Zeiten sind Datumsangaben, andere bloße Zahlen, die vor allen Datumsangaben liegen.</translation>
    </message>
    <message>
        <source>In a spreadsheet, give the whole column the format of a date.</source>
        <translation>Geben Sie in einer Tabellenkalkulation der ganzen Spalte ein Datumsformat.</translation>
    </message>
    <message>
        <source>The year comes first</source>
        <translation>Das Jahr steht vorn</translation>
    </message>
    <message>
        <source>line %1: the %2 is “%3”, which could start with the year.</source>
        <translation>Zeile %1: %2 ist „%3“, und das könnte mit dem Jahr beginnen.</translation>
    </message>
    <message>
        <source>Parts of the file are not UTF-8, and were read as Western text, such as “%1”.</source>
        <translation>Teile der Datei sind nicht UTF-8 und wurden als westeuropäischer Text gelesen, etwa „%1“.</translation>
    </message>
    <message>
        <source>If that is wrong, correct them, save the file as UTF-8 and use that instead.</source>
        <translation>Wenn das falsch ist, korrigieren Sie sie, speichern Sie die Datei als UTF-8 und verwenden Sie stattdessen diese.</translation>
    </message>
    <message>
        <source>The file is not Unicode, and was read as %1, which gives “%2”.</source>
        <translation>Die Datei ist nicht Unicode und wurde als %1 gelesen, was „%2“ ergibt.</translation>
    </message>
    <message>
        <source>If that is wrong, save it as UTF-8 and use that instead. The command line also takes --encoding.</source>
        <translation>Wenn das falsch ist, speichern Sie sie als UTF-8 und verwenden Sie stattdessen diese. Die Befehlszeile kennt auch --encoding.</translation>
    </message>
    <message>
        <source>The table was read as a matrix. Its columns of ratings go from “%1” to “%2”.</source>
        <translation>Die Tabelle wurde als Matrix gelesen. Ihre Spalten mit Bewertungen reichen von „%1“ bis „%2“.</translation>
    </message>
    <message>
        <source>The table was read as a matrix. Its players go from “%1” to “%2”.</source>
        <translation>Die Tabelle wurde als Matrix gelesen. Ihre Spieler reichen von „%1“ bis „%2“.</translation>
    </message>
    <message>
        <source>These columns seem to sum up the others, and were left out: %1.</source>
        <translation>Diese Spalten fassen wohl die anderen zusammen und wurden ausgelassen: %1.</translation>
    </message>
    <message>
        <source>The project has several books, and the table does not say which one it is about.</source>
        <translation>Das Projekt hat mehrere Bücher, und die Tabelle sagt nicht, um welches es geht.</translation>
    </message>
    <message>
        <source>Add a column “book” that names one of: %1.</source>
        <translation>Fügen Sie eine Spalte „book“ hinzu, die eines davon nennt: %1.</translation>
    </message>
    <message>
        <source>The project already has each curve of this file.</source>
        <translation>Das Projekt hat bereits jede Kurve dieser Datei.</translation>
    </message>
    <message>
        <source>If it was one, rescue what is left. That is in the File menu, and is the command “rescue”.</source>
        <translation>Wenn es eines war, retten Sie, was übrig ist. Das finden Sie im Menü „Datei“ und als Befehl „rescue“.</translation>
    </message>
    <message>
        <source>These columns name no play style, and were not read: %1.</source>
        <translation>Diese Spalten nennen keinen Spielstil und wurden nicht gelesen: %1.</translation>
    </message>
    <message>
        <source>The styles are: %1.</source>
        <translation>Die Stile sind: %1.</translation>
    </message>
    <message>
        <source>it looks like data, but stands above the header; move the header to the top, or put a blank row below a title</source>
        <translation>sie sieht nach Daten aus, steht aber über der Kopfzeile; verschieben Sie die Kopfzeile nach oben, oder setzen Sie unter einen Titel eine Leerzeile</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) with a name such as “Total”, starting here.</source>
        <translation>
            <numerusform>%n Zeile mit einem Namen wie „Summe“ wurde ausgelassen, und zwar diese.</numerusform>
            <numerusform>%n Zeilen mit einem Namen wie „Summe“ wurden ausgelassen, die erste hier.</numerusform>
        </translation>
    </message>
    <message>
        <source>If they hold data, rename them.</source>
        <translation>Wenn sie Daten enthalten, benennen Sie sie um.</translation>
    </message>
    <message>
        <source>Quotation marks make one cell here of lines that look like rows.</source>
        <translation>Anführungszeichen machen hier eine einzige Zelle aus Text, der nach mehreren Zeilen der Tabelle aussieht.</translation>
    </message>
    <message>
        <source>If they are rows, remove the stray marks and import the file again.</source>
        <translation>Wenn es Zeilen der Tabelle sind, entfernen Sie die verirrten Zeichen und importieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The turns are ordered by “%1”, but the dates in “%2” give another order.</source>
        <translation>Die Züge sind nach „%1“ geordnet, aber die Datumsangaben in „%2“ ergeben eine andere Reihenfolge.</translation>
    </message>
    <message>
        <source>If the dates are right, take the log out again, and choose their column for the time.</source>
        <translation>Wenn die Datumsangaben stimmen, entfernen Sie das Protokoll wieder und wählen Sie deren Spalte als Zeit.</translation>
    </message>
    <message>
        <source>If the rows are in the order of play, “--column time=” does without times.</source>
        <translation>Wenn die Zeilen in der Reihenfolge des Spiels stehen, geht es mit „--column time=“ ohne Zeiten.</translation>
    </message>
    <message>
        <source>Your version of a book is kept as a snapshot in its history, of the domain as a draft under “Start from”, and of other things as a copy marked “mine”. Make a removal or a change to data again. Earlier steps can no longer be undone.</source>
        <translation>Ihre Fassung eines Buchs bleibt als Schnappschuss in dessen Verlauf erhalten, die der Domäne als Entwurf unter „Vorlage“ und die von anderem als Kopie mit dem Zusatz „meine Fassung“. Löschungen und Änderungen an Daten müssen Sie wiederholen. Frühere Schritte lassen sich nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>In “%1”, these passages got their choices back from their text, without any conditions: %2.</source>
        <translation>In „%1“ haben diese Abschnitte ihre Wahlmöglichkeiten aus dem Text zurückerhalten, ohne Bedingungen: %2.</translation>
    </message>
    <message>
        <source>In “%1”, these passages may have lost their choices: %2.</source>
        <translation>In „%1“ haben diese Abschnitte vielleicht ihre Wahlmöglichkeiten verloren: %2.</translation>
    </message>
    <message>
        <source>Part of the text of “%1” is lost.</source>
        <translation>Ein Teil des Texts von „%1“ ist verloren.</translation>
    </message>
    <message>
        <source>ratings and plays</source>
        <translation>Bewertungen und Züge</translation>
    </message>
    <message>
        <source>models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>the domain</source>
        <translation>die Domäne</translation>
    </message>
    <message>
        <source>snapshots</source>
        <translation>Schnappschüsse</translation>
    </message>
    <message>
        <source>experiments, missions and readings</source>
        <translation>Experimente, Missionen und Lektüren</translation>
    </message>
    <message>
        <source>books</source>
        <translation>Bücher</translation>
    </message>
    <message>
        <source>“%1” has lost a passage that it starts with.</source>
        <translation>„%1“ hat einen Abschnitt verloren, mit dem es beginnt.</translation>
    </message>
    <message>
        <source>“%2” cannot be read (%1).</source>
        <translation>„%2“ lässt sich nicht lesen (%1).</translation>
    </message>
    <message>
        <source>The file is damaged where it keeps: %1.</source>
        <translation>Die Datei ist dort beschädigt, wo sie Folgendes aufbewahrt: %1.</translation>
    </message>
    <message>
        <source>Some of the project may be missing.</source>
        <translation>Ein Teil des Projekts fehlt vielleicht.</translation>
    </message>
    <message>
        <source>Check what is listed, and train the models again. A backup may hold what is missing.</source>
        <translation>Prüfen Sie das Aufgeführte, und trainieren Sie die Modelle neu. Eine Sicherung enthält vielleicht, was fehlt.</translation>
    </message>
    <message>
        <source>Discard your corrections? They are kept only once you add the book.</source>
        <translation>Ihre Korrekturen verwerfen? Sie bleiben erst erhalten, wenn Sie das Buch hinzufügen.</translation>
    </message>
    <message>
        <source>The book that you have corrected has not been added to the project.</source>
        <translation>Das Buch, das Sie korrigiert haben, wurde dem Projekt nicht hinzugefügt.</translation>
    </message>
    <message>
        <source>a number between -%1 and %1</source>
        <translation>eine Zahl zwischen -%1 und %1</translation>
    </message>
    <message>
        <source>The header must be among the first %1 rows.</source>
        <translation>Die Kopfzeile muss in den ersten %1 Zeilen stehen.</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %L1 different texts.</source>
        <translation>Die Arbeitsmappe überschreitet die Grenze von %L1 verschiedenen Texten.</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %1 elements inside each other.</source>
        <translation>Die Arbeitsmappe überschreitet die Grenze von %1 ineinander verschachtelten Elementen.</translation>
    </message>
    <message>
        <source>The matrix has more than the limit of %L1 ratings.</source>
        <translation>Die Matrix überschreitet die Grenze von %L1 Bewertungen.</translation>
    </message>
    <message>
        <source>Excluded rows</source>
        <translation>Ausgeschlossene Zeilen</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of %L1 pages.</source>
        <translation>Das PDF überschreitet die Grenze von %L1 Seiten.</translation>
    </message>
    <message>
        <source>The page has more than the limit of %L1 elements inside each other.</source>
        <translation>Die Seite überschreitet die Grenze von %L1 ineinander verschachtelten Elementen.</translation>
    </message>
    <message>
        <source>Use the other version</source>
        <translation>Die andere Fassung verwenden</translation>
    </message>
    <message>
        <source>Two programs changed this text at once, and both versions were kept</source>
        <translation>Zwei Programme haben diesen Text zugleich geändert, und beide Fassungen wurden behalten</translation>
    </message>
</context>
</TS>
