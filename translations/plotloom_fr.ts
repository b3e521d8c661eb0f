<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No native speaker has checked it. -->
<TS version="2.1" language="fr_FR">
<context>
    <name>Plotloom</name>
    <message>
        <source>Added “%1”, a backend for %2. Check it with: plotloom backends verify %1</source>
        <translation>«&#xa0;%1&#xa0;» a été ajouté comme moteur pour %2. Vérifiez-le avec&#xa0;: plotloom backends verify %1</translation>
    </message>
    <message>
        <source>Removed “%1”. Its files and its models are untouched.</source>
        <translation>«&#xa0;%1&#xa0;» a été retiré. Ses fichiers et ses modèles sont intacts.</translation>
    </message>
    <message>
        <source>The backend&apos;s id</source>
        <translation>L’identifiant du moteur</translation>
    </message>
    <message>
        <source>Register a program as a backend, in your own settings</source>
        <translation>Inscrire un programme comme moteur, dans vos réglages personnels</translation>
    </message>
    <message>
        <source>A Python file, or a program and its arguments; put -- before a command that has options</source>
        <translation>Un fichier Python, ou un programme et ses arguments&#xa0;; mettez -- devant une commande qui a des options</translation>
    </message>
    <message>
        <source>The id to give it (default: its own); it replaces a program of the same id</source>
        <translation>L’identifiant à lui donner (par défaut&#xa0;: le sien)&#xa0;; il remplace un programme de même identifiant</translation>
    </message>
    <message>
        <source>Forget a registered program</source>
        <translation>Oublier un programme inscrit</translation>
    </message>
    <message>
        <source>Run the checks that every backend has to pass</source>
        <translation>Lancer les vérifications que tout moteur doit réussir</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1: %2; stories: %3</source>
        <translation>%1&#xa0;: %2&#xa0;; histoires&#xa0;: %3</translation>
    </message>
    <message numerus="yes">
        <source>Shortest story: %n passage(s)</source>
        <translation>
            <numerusform>Histoire la plus courte&#xa0;: %n passage</numerusform>
            <numerusform>Histoire la plus courte&#xa0;: %n passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest story: %n passage(s)</source>
        <translation>
            <numerusform>Histoire la plus longue&#xa0;: %n passage</numerusform>
            <numerusform>Histoire la plus longue&#xa0;: %n passages</numerusform>
        </translation>
    </message>
    <message>
        <source>Every reader sees: %1</source>
        <translation>Vus par tous les lecteurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Endings: %1</source>
        <translation>Fins&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>The check found %n error(s).</source>
        <translation>
            <numerusform>La vérification a trouvé %n erreur.</numerusform>
            <numerusform>La vérification a trouvé %n erreurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Which book; not needed if there is only one</source>
        <translation>Le livre&#xa0;; inutile s’il n’y en a qu’un</translation>
    </message>
    <message>
        <source>Add a book from a file</source>
        <translation>Ajouter un livre à partir d’un fichier</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>Le livre</translation>
    </message>
    <message>
        <source>The name to give it (default: its title, else the file&apos;s name)</source>
        <translation>Le nom à lui donner (par défaut&#xa0;: son titre, sinon le nom du fichier)</translation>
    </message>
    <message>
        <source>Its format (default: going by its content)</source>
        <translation>Son format (par défaut&#xa0;: d’après son contenu)</translation>
    </message>
    <message>
        <source>Write a book</source>
        <translation>Exporter un livre</translation>
    </message>
    <message>
        <source>The format to write</source>
        <translation>Le format à écrire</translation>
    </message>
    <message>
        <source>The file to write (default: standard output)</source>
        <translation>Le fichier à écrire (par défaut&#xa0;: la sortie standard)</translation>
    </message>
    <message>
        <source>For the format playable: the story model (default: the newest)</source>
        <translation>Pour le format playable&#xa0;: le modèle d’histoires (par défaut&#xa0;: le plus récent)</translation>
    </message>
    <message>
        <source>Look for mistakes in books, and give their figures</source>
        <translation>Chercher les erreurs des livres et donner leurs chiffres</translation>
    </message>
    <message>
        <source>Only this book</source>
        <translation>Ce livre seulement</translation>
    </message>
    <message>
        <source>Which chart</source>
        <translation>Le graphique</translation>
    </message>
    <message>
        <source>A .png, .svg, .pdf or .csv file (default: print CSV)</source>
        <translation>Un fichier .png, .svg, .pdf ou .csv (par défaut&#xa0;: afficher du CSV)</translation>
    </message>
    <message>
        <source>These data have no such player.</source>
        <translation>Ce joueur ne figure pas dans ces données.</translation>
    </message>
    <message>
        <source>Give one of: %1.</source>
        <translation>Indiquez au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This setting has no value.</source>
        <translation>Ce réglage n’a pas de valeur.</translation>
    </message>
    <message>
        <source>Write it as --set KEY=VALUE.</source>
        <translation>Écrivez-le sous la forme --set CLÉ=VALEUR.</translation>
    </message>
    <message>
        <source>The project file</source>
        <translation>Le fichier du projet</translation>
    </message>
    <message>
        <source>The kind of model</source>
        <translation>Le genre de modèle</translation>
    </message>
    <message>
        <source>The same seed gives the same result (default 1)</source>
        <translation>La même graine donne le même résultat (1 par défaut)</translation>
    </message>
    <message>
        <source>Print one JSON array</source>
        <translation>Afficher un seul tableau JSON</translation>
    </message>
    <message>
        <source>The model to use (default: the newest)</source>
        <translation>Le modèle à utiliser (par défaut&#xa0;: le plus récent)</translation>
    </message>
    <message>
        <source>A player&apos;s id; repeat it for each player</source>
        <translation>L’identifiant d’un joueur&#xa0;; à répéter pour chacun</translation>
    </message>
    <message>
        <source>A plugin&apos;s setting, as KEY=VALUE; repeat it for each</source>
        <translation>Un réglage d’extension, sous la forme CLÉ=VALEUR&#xa0;; à répéter pour chacun</translation>
    </message>
    <message>
        <source>Stories and missions that adapt to each player.</source>
        <translation>Des histoires et des missions qui s’adaptent à chaque joueur.</translation>
    </message>
    <message>
        <source>The project has no curve.</source>
        <translation>Le projet n’a pas de courbe.</translation>
    </message>
    <message>
        <source>Add one with: plotloom curve new</source>
        <translation>Ajoutez-en une avec&#xa0;: plotloom curve new</translation>
    </message>
    <message>
        <source>A playtest needs either --mission or --curve.</source>
        <translation>Un test de jeu demande soit --mission, soit --curve.</translation>
    </message>
    <message>
        <source>Give a saved mission for everyone to play, or a curve to make each player&apos;s own from.</source>
        <translation>Indiquez une mission enregistrée que tous joueront, ou une courbe dont tirer celle de chaque joueur.</translation>
    </message>
    <message>
        <source>The curve&apos;s shape</source>
        <translation>La forme de la courbe</translation>
    </message>
    <message>
        <source>A saved mission</source>
        <translation>Une mission enregistrée</translation>
    </message>
    <message>
        <source>Add a curve of a ready-made shape, relative to each player&apos;s reach</source>
        <translation>Ajouter une courbe de forme prédéfinie, relative à la portée de chaque joueur</translation>
    </message>
    <message>
        <source>Its name (default: the shape&apos;s)</source>
        <translation>Son nom (par défaut&#xa0;: celui de la forme)</translation>
    </message>
    <message>
        <source>The measure that it is for (default: the domain&apos;s own)</source>
        <translation>La mesure qu’elle concerne (par défaut&#xa0;: celle du domaine)</translation>
    </message>
    <message>
        <source>Add the performance curves in a file</source>
        <translation>Ajouter les courbes de performance d’un fichier</translation>
    </message>
    <message>
        <source>A CSV file of points, or one of Unreal&apos;s curve tables</source>
        <translation>Un fichier CSV de points, ou une table de courbes Unreal</translation>
    </message>
    <message>
        <source>Write curves as CSV</source>
        <translation>Écrire des courbes en CSV</translation>
    </message>
    <message>
        <source>A curve to write; repeat it for each (default: all)</source>
        <translation>Une courbe à écrire&#xa0;; à répéter pour chacune (par défaut&#xa0;: toutes)</translation>
    </message>
    <message>
        <source>A row for each point (default), or Unreal&apos;s curve table</source>
        <translation>Une ligne par point (par défaut), ou une table de courbes Unreal</translation>
    </message>
    <message>
        <source>Delete a curve</source>
        <translation>Supprimer une courbe</translation>
    </message>
    <message>
        <source>A curve of the project</source>
        <translation>Une courbe du projet</translation>
    </message>
    <message>
        <source>Generate a player&apos;s next mission and keep it in the project</source>
        <translation>Générer la prochaine mission d’un joueur et la garder dans le projet</translation>
    </message>
    <message>
        <source>A player&apos;s id</source>
        <translation>L’identifiant d’un joueur</translation>
    </message>
    <message>
        <source>What to call the mission</source>
        <translation>Le nom à donner à la mission</translation>
    </message>
    <message>
        <source>List the saved missions</source>
        <translation>Lister les missions enregistrées</translation>
    </message>
    <message>
        <source>Write a saved mission</source>
        <translation>Exporter une mission enregistrée</translation>
    </message>
    <message>
        <source>By default the output&apos;s suffix says which, or else it is markdown</source>
        <translation>Par défaut, d’après le suffixe du fichier de sortie, sinon markdown</translation>
    </message>
    <message>
        <source>Delete a saved mission</source>
        <translation>Supprimer une mission enregistrée</translation>
    </message>
    <message>
        <source>Have simulated players play a mission or a campaign, and print the spread</source>
        <translation>Faire jouer une mission ou une campagne à des joueurs simulés et afficher la dispersion</translation>
    </message>
    <message>
        <source>A saved mission, which everyone plays</source>
        <translation>Une mission enregistrée, que tous jouent</translation>
    </message>
    <message>
        <source>A curve or a CSV file, along which each player is made missions of their own</source>
        <translation>Une courbe ou un fichier CSV, que suivent les missions créées pour chaque joueur</translation>
    </message>
    <message>
        <source>How many missions each plays in a row (default 1)</source>
        <translation>Le nombre de missions que chacun joue à la suite (1 par défaut)</translation>
    </message>
    <message>
        <source>How many players (default 200)</source>
        <translation>Le nombre de joueurs (200 par défaut)</translation>
    </message>
    <message>
        <source>Who plays (default: gradual for a domain with the battle game, else model)</source>
        <translation>Qui joue (par défaut&#xa0;: gradual pour un domaine doté du jeu de combat, sinon model)</translation>
    </message>
    <message>
        <source>The domain has errors.</source>
        <translation>Le domaine contient des erreurs.</translation>
    </message>
    <message>
        <source>“%1” has no errors, and a mission is possible.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient aucune erreur, et une mission est possible.</translation>
    </message>
    <message>
        <source>Set the project&apos;s mission domain, in place of any that it has</source>
        <translation>Définir le domaine de missions du projet, à la place de l’actuel</translation>
    </message>
    <message>
        <source>A YAML file, or one of: %1</source>
        <translation>Un fichier YAML, ou au choix&#xa0;: %1</translation>
    </message>
    <message>
        <source>Start a domain from the project&apos;s play log, in place of any that it has</source>
        <translation>Créer un domaine à partir du journal de jeu du projet, à la place de l’actuel</translation>
    </message>
    <message>
        <source>The log&apos;s measure that stands for performance</source>
        <translation>La mesure du journal qui représente la performance</translation>
    </message>
    <message>
        <source>Add the play log of simulated players, to try a domain that nobody has played</source>
        <translation>Ajouter le journal de jeu de joueurs simulés, pour essayer un domaine auquel personne n’a joué</translation>
    </message>
    <message>
        <source>How many (default 50)</source>
        <translation>Leur nombre (50 par défaut)</translation>
    </message>
    <message>
        <source>Write the project&apos;s domain as its author wrote it</source>
        <translation>Exporter le domaine du projet tel que son auteur l’a écrit</translation>
    </message>
    <message>
        <source>A file to write, in place of standard output</source>
        <translation>Un fichier à écrire, au lieu de la sortie standard</translation>
    </message>
    <message>
        <source>List a domain&apos;s faults, and see that a mission is possible</source>
        <translation>Lister les défauts d’un domaine et vérifier qu’une mission est possible</translation>
    </message>
    <message>
        <source>A .plotloom project, a YAML file, or one of: %1</source>
        <translation>Un projet .plotloom, un fichier YAML, ou au choix&#xa0;: %1</translation>
    </message>
    <message>
        <source>The experiment goes on, but is not stored.</source>
        <translation>L’expérience continue, mais n’est pas enregistrée.</translation>
    </message>
    <message>
        <source>Every cell failed.</source>
        <translation>Toutes les cellules ont échoué.</translation>
    </message>
    <message>
        <source>A setting as KEY=VALUE, or for one backend as BACKEND:KEY=VALUE; repeat it for each</source>
        <translation>Un réglage sous la forme CLÉ=VALEUR, ou MOTEUR:CLÉ=VALEUR pour un seul moteur&#xa0;; à répéter pour chacun</translation>
    </message>
    <message>
        <source>The name to store it under</source>
        <translation>Le nom sous lequel l’enregistrer</translation>
    </message>
    <message>
        <source>Leave the project as it is</source>
        <translation>Laisser le projet tel quel</translation>
    </message>
    <message>
        <source>A backend&apos;s id; repeat it to compare several</source>
        <translation>L’identifiant d’un moteur&#xa0;; à répéter pour en comparer plusieurs</translation>
    </message>
    <message>
        <source>KEY=VALUES, once or twice. KEY is a setting, training-percent or training-players. VALUES are such as 3..9, 0.1..0.5:0.1, 1..1000x10 or 1,2,5</source>
        <translation>CLÉ=VALEURS, une ou deux fois. CLÉ est un réglage, training-percent ou training-players. VALEURS s’écrit par exemple 3..9, 0.1..0.5:0.1, 1..1000x10 ou 1,2,5</translation>
    </message>
    <message>
        <source>A further backend to measure; repeat it for each</source>
        <translation>Un autre moteur à mesurer&#xa0;; à répéter pour chacun</translation>
    </message>
    <message>
        <source>Measure backends and settings on held-out data</source>
        <translation>Mesurer des moteurs et des réglages sur des données réservées</translation>
    </message>
    <message>
        <source>Run a ready-made experiment</source>
        <translation>Lancer une expérience prédéfinie</translation>
    </message>
    <message>
        <source>Finish a stored experiment, and try its failed cells again</source>
        <translation>Terminer une expérience enregistrée et relancer ses cellules en échec</translation>
    </message>
    <message>
        <source>The map has no such axis.</source>
        <translation>La carte n’a pas cet axe.</translation>
    </message>
    <message>
        <source>This model has seen no ratings of a book.</source>
        <translation>Ce modèle n’a vu aucune note portant sur un livre.</translation>
    </message>
    <message>
        <source>A .csv, .tsv, .md, .tex, .html or .txt file</source>
        <translation>Un fichier .csv, .tsv, .md, .tex, .html ou .txt</translation>
    </message>
    <message>
        <source>The runs have the seeds after this one (default: the model&apos;s)</source>
        <translation>Les exécutions prennent les graines qui suivent celle-ci (par défaut&#xa0;: celle du modèle)</translation>
    </message>
    <message>
        <source>How many other seeds to train with (default 5)</source>
        <translation>Le nombre d’autres graines avec lesquelles entraîner (5 par défaut)</translation>
    </message>
    <message>
        <source>Train each run on a random half of the players</source>
        <translation>Entraîner chaque fois sur une moitié des joueurs tirée au hasard</translation>
    </message>
    <message>
        <source>map: pc1 (default), pc2, bias or a factor&apos;s number</source>
        <translation>map&#xa0;: pc1 (par défaut), pc2, bias ou le numéro d’un facteur</translation>
    </message>
    <message>
        <source>map: the same for the other axis (default pc2)</source>
        <translation>map&#xa0;: de même pour l’autre axe (pc2 par défaut)</translation>
    </message>
    <message>
        <source>map: what tells points apart (default: type)</source>
        <translation>map&#xa0;: ce qui distingue les points (par défaut&#xa0;: type)</translation>
    </message>
    <message>
        <source>loadings: how many items (default 30)</source>
        <translation>loadings&#xa0;: le nombre d’objets (30 par défaut)</translation>
    </message>
    <message>
        <source>passages, graph: the type&apos;s number (default 1)</source>
        <translation>passages, graph&#xa0;: le numéro du type (1 par défaut)</translation>
    </message>
    <message>
        <source>passages, graph: show the difference from this type</source>
        <translation>passages, graph&#xa0;: montrer l’écart avec ce type</translation>
    </message>
    <message>
        <source>passages, graph: which book</source>
        <translation>passages, graph&#xa0;: le livre</translation>
    </message>
    <message>
        <source>learning: whose curve; repeat it for each (default: each type&apos;s)</source>
        <translation>learning&#xa0;: le joueur dont tracer la courbe&#xa0;; à répéter pour chacun (par défaut&#xa0;: celle de chaque type)</translation>
    </message>
    <message>
        <source>Print a model&apos;s factors as CSV</source>
        <translation>Afficher les facteurs d’un modèle en CSV</translation>
    </message>
    <message>
        <source>Whose factors; items are prefixes or tasks (default: players)</source>
        <translation>Les facteurs voulus&#xa0;; items désigne les préfixes ou les tâches (par défaut&#xa0;: players)</translation>
    </message>
    <message>
        <source>Write to this file</source>
        <translation>Écrire dans ce fichier</translation>
    </message>
    <message>
        <source>Draw a chart of what a model has learned</source>
        <translation>Tracer un graphique de ce qu’un modèle a appris</translation>
    </message>
    <message>
        <source>Describe a model&apos;s player types</source>
        <translation>Décrire les types de joueurs d’un modèle</translation>
    </message>
    <message>
        <source>Name a player type</source>
        <translation>Nommer un type de joueur</translation>
    </message>
    <message>
        <source>Its number, from 1</source>
        <translation>Son numéro, à partir de 1</translation>
    </message>
    <message>
        <source>An empty name brings back the usual one</source>
        <translation>Un nom vide rétablit le nom habituel</translation>
    </message>
    <message>
        <source>Set the number of types, for a method that has none of its own</source>
        <translation>Fixer le nombre de types, pour une méthode qui n’a pas les siens</translation>
    </message>
    <message>
        <source>How many clusters of players</source>
        <translation>Le nombre de groupes de joueurs</translation>
    </message>
    <message>
        <source>Train with other seeds and see which types and factors come back</source>
        <translation>Entraîner avec d’autres graines et voir quels types et facteurs reviennent</translation>
    </message>
    <message>
        <source>The output could not be written in full.</source>
        <translation>La sortie n’a pas pu être écrite en entier.</translation>
    </message>
    <message>
        <source>A mission for %1 (distance from the curve %2)</source>
        <translation>Une mission pour %1 (distance à la courbe&#xa0;: %2)</translation>
    </message>
    <message>
        <source>This is not a weight.</source>
        <translation>Ce n’est pas un poids.</translation>
    </message>
    <message>
        <source>Write PART=NUMBER, with a number from 0 to %1 and one of: %2.</source>
        <translation>Écrivez PARTIE=NOMBRE, avec un nombre de 0 à %1 et une partie parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This needs an earlier mission.</source>
        <translation>Il faut pour cela une mission antérieure.</translation>
    </message>
    <message>
        <source>Give one with --from.</source>
        <translation>Indiquez-en une avec --from.</translation>
    </message>
    <message numerus="yes">
        <source>The mission has only %n challenge(s).</source>
        <translation>
            <numerusform>La mission n’a que %n défi.</numerusform>
            <numerusform>La mission n’a que %n défis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Missions for each player, made to differ (default 1)</source>
        <translation>Le nombre de missions par joueur, toutes différentes (1 par défaut)</translation>
    </message>
    <message>
        <source>PART=NUMBER, in place of the domain&apos;s weight for a part of the fitness</source>
        <translation>PARTIE=NOMBRE, à la place du poids que le domaine donne à une partie de la fonction d’évaluation</translation>
    </message>
    <message>
        <source>A JSON file with an earlier or edited mission to start from</source>
        <translation>Un fichier JSON contenant une mission antérieure ou modifiée, comme point de départ</translation>
    </message>
    <message>
        <source>Of that mission: its locked events (default), most of it (repair), or all (score)</source>
        <translation>De cette mission&#xa0;: ses événements verrouillés (par défaut), l’essentiel (repair) ou tout (score)</translation>
    </message>
    <message>
        <source>How many of its challenges have been played; the rest is planned again</source>
        <translation>Le nombre de ses défis déjà joués&#xa0;; la suite est replanifiée</translation>
    </message>
    <message>
        <source>The project&apos;s play log already holds the played challenges</source>
        <translation>Le journal de jeu du projet contient déjà les défis joués</translation>
    </message>
    <message>
        <source>Print each player&apos;s next mission</source>
        <translation>Afficher la prochaine mission de chaque joueur</translation>
    </message>
    <message>
        <source>A curve of the project, a CSV file, or a ready-made shape such as dramatic-arc; repeat it for other measures</source>
        <translation>Une courbe du projet, un fichier CSV ou une forme prédéfinie comme dramatic-arc&#xa0;; à répéter pour d’autres mesures</translation>
    </message>
    <message>
        <source>Place challenges by the events&apos; durations (default) or evenly</source>
        <translation>Placer les défis selon la durée des événements (par défaut) ou à intervalles égaux</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Exécute&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add ratings, all rows or none</source>
        <translation>Ajouter des notes&#xa0;: toutes les lignes ou aucune</translation>
    </message>
    <message>
        <source>Print all ratings as CSV</source>
        <translation>Afficher toutes les notes en CSV</translation>
    </message>
    <message>
        <source>Give passages their style labels, all rows or none</source>
        <translation>Donner aux passages leurs étiquettes de style&#xa0;: toutes les lignes ou aucune</translation>
    </message>
    <message>
        <source>List the kinds of model and their settings</source>
        <translation>Lister les genres de modèles et leurs réglages</translation>
    </message>
    <message>
        <source>List the formats for books and their settings</source>
        <translation>Lister les formats de livres et leurs réglages</translation>
    </message>
    <message>
        <source>Train a model and store it</source>
        <translation>Entraîner un modèle et l’enregistrer</translation>
    </message>
    <message>
        <source>The backend&apos;s id (default: the first that “plotloom backends” lists)</source>
        <translation>L’identifiant du moteur (par défaut&#xa0;: le premier que liste «&#xa0;plotloom backends&#xa0;»)</translation>
    </message>
    <message>
        <source>The model&apos;s name; it replaces a model of the same name</source>
        <translation>Le nom du modèle&#xa0;; il remplace un modèle de même nom</translation>
    </message>
    <message>
        <source>Which measure to learn, if the play log has several</source>
        <translation>La mesure à apprendre, si le journal de jeu en a plusieurs</translation>
    </message>
    <message>
        <source>Add a prediction to each row of a table</source>
        <translation>Ajouter une prédiction à chaque ligne d’un tableau</translation>
    </message>
    <message>
        <source>A table of ratings or plays without their values</source>
        <translation>Un tableau de notes ou de tours joués, sans leurs valeurs</translation>
    </message>
    <message>
        <source>Build a book from plot points and constraints</source>
        <translation>Construire un livre à partir de points d’intrigue et de contraintes</translation>
    </message>
    <message>
        <source>A table with the columns point and ending, and optionally text, start, precedes, requires and excludes</source>
        <translation>Un tableau avec les colonnes point et ending, et éventuellement text, start, precedes, requires et excludes</translation>
    </message>
    <message>
        <source>The name to give it (default: the file&apos;s name)</source>
        <translation>Le nom à lui donner (par défaut&#xa0;: le nom du fichier)</translation>
    </message>
    <message>
        <source>Only say how large it would be</source>
        <translation>Indiquer seulement la taille qu’il aurait</translation>
    </message>
    <message>
        <source>Print the estimate as JSON</source>
        <translation>Afficher l’estimation en JSON</translation>
    </message>
    <message>
        <source>COLUMN</source>
        <translation>COLONNE</translation>
    </message>
    <message>
        <source>Or say which column is which, such as: %1</source>
        <translation>Ou indiquez le rôle de chaque colonne, par exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add a play log, all rows or none</source>
        <translation>Ajouter un journal de jeu&#xa0;: toutes les lignes ou aucune</translation>
    </message>
    <message>
        <source>Check the file and print its first turns as they would be read, but add nothing</source>
        <translation>Vérifier le fichier et afficher ses premiers tours tels qu’ils seraient lus, sans rien ajouter</translation>
    </message>
    <message>
        <source>Print all plays as CSV</source>
        <translation>Afficher tous les tours joués en CSV</translation>
    </message>
    <message>
        <source>Whose data to use (default: everyone&apos;s)</source>
        <translation>La population dont utiliser les données (par défaut&#xa0;: tout le monde)</translation>
    </message>
    <message>
        <source>Created %1.</source>
        <translation>%1 a été créé.</translation>
    </message>
    <message>
        <source>This project has no backup.</source>
        <translation>Ce projet n’a pas de sauvegarde.</translation>
    </message>
    <message>
        <source>Create a project</source>
        <translation>Créer un projet</translation>
    </message>
    <message>
        <source>Fill it with the whole example</source>
        <translation>Le remplir avec l’exemple complet</translation>
    </message>
    <message>
        <source>Add a mission domain: spell-battles, harbour-pilot, or a YAML file</source>
        <translation>Ajouter un domaine de missions&#xa0;: spell-battles, harbour-pilot ou un fichier YAML</translation>
    </message>
    <message>
        <source>List what a project holds</source>
        <translation>Lister le contenu d’un projet</translation>
    </message>
    <message>
        <source>List a project&apos;s backups, newest first. Each is a project itself</source>
        <translation>Lister les sauvegardes d’un projet, la plus récente d’abord. Chacune est elle-même un projet</translation>
    </message>
    <message>
        <source>Make one first</source>
        <translation>En créer une d’abord</translation>
    </message>
    <message>
        <source>Copy all that can be read of a damaged project into a new one</source>
        <translation>Copier dans un nouveau projet tout ce qui reste lisible d’un projet endommagé</translation>
    </message>
    <message>
        <source>The project to create</source>
        <translation>Le projet à créer</translation>
    </message>
    <message>
        <source>Write a gamebook, ratings, a play log and a curve to practise on</source>
        <translation>Écrire un livre-jeu, des notes, un journal de jeu et une courbe pour s’exercer</translation>
    </message>
    <message>
        <source>Where to put them</source>
        <translation>Où les placer</translation>
    </message>
    <message>
        <source>Only this player&apos;s rows; repeat it for each player</source>
        <translation>Seulement les lignes de ce joueur&#xa0;; à répéter pour chacun</translation>
    </message>
    <message>
        <source>Only the row of this number, or a range such as 5..9; repeat it for each</source>
        <translation>Seulement la ligne de ce numéro, ou une plage comme 5..9&#xa0;; à répéter pour chacune</translation>
    </message>
    <message>
        <source>Only rows that have each of these words in a name</source>
        <translation>Seulement les lignes où chacun de ces mots figure dans un nom</translation>
    </message>
    <message>
        <source>Only rows with at least this value</source>
        <translation>Seulement les lignes ayant au moins cette valeur</translation>
    </message>
    <message>
        <source>Only rows with at most this value</source>
        <translation>Seulement les lignes ayant au plus cette valeur</translation>
    </message>
    <message>
        <source>Only the rows of the imported table of this name</source>
        <translation>Seulement les lignes du tableau importé sous ce nom</translation>
    </message>
    <message>
        <source>Only ratings of this item, or that end on this passage</source>
        <translation>Seulement les notes de cet objet, ou qui se terminent sur ce passage</translation>
    </message>
    <message>
        <source>Only turns on this task</source>
        <translation>Seulement les tours portant sur cette tâche</translation>
    </message>
    <message>
        <source>Only rows of this measure</source>
        <translation>Seulement les lignes de cette mesure</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Write it as 3 or 2.5.</source>
        <translation>Écrivez par exemple 3 ou 2.5.</translation>
    </message>
    <message>
        <source>The project has no such table.</source>
        <translation>Ce tableau ne figure pas dans le projet.</translation>
    </message>
    <message>
        <source>Several tables have this name.</source>
        <translation>Plusieurs tableaux portent ce nom.</translation>
    </message>
    <message>
        <source>Choose the rows with --row.</source>
        <translation>Choisissez les lignes avec --row.</translation>
    </message>
    <message>
        <source>There are no such rows.</source>
        <translation>Ces lignes n’existent pas.</translation>
    </message>
    <message>
        <source>Give a number, or a range such as 5..9, from 1 to %1.</source>
        <translation>Indiquez un nombre, ou une plage comme 5..9, entre 1 et %1.</translation>
    </message>
    <message>
        <source>No rows were chosen.</source>
        <translation>Aucune ligne n’a été choisie.</translation>
    </message>
    <message>
        <source>Choose some, such as with --player or --row, or give --all.</source>
        <translation>Choisissez-en, par exemple avec --player ou --row, ou indiquez --all.</translation>
    </message>
    <message>
        <source>No row fits all that was asked.</source>
        <translation>Aucune ligne ne répond à tous les critères.</translation>
    </message>
    <message>
        <source>Check the names and values.</source>
        <translation>Vérifiez les noms et les valeurs.</translation>
    </message>
    <message>
        <source>Say whose trace, with --player.</source>
        <translation>Indiquez avec --player le joueur à suivre.</translation>
    </message>
    <message>
        <source>coverage, graph: which book</source>
        <translation>coverage, graph&#xa0;: le livre</translation>
    </message>
    <message>
        <source>Every row</source>
        <translation>Toutes les lignes</translation>
    </message>
    <message>
        <source>Print rows as CSV with their numbers, the excluded ones too</source>
        <translation>Afficher les lignes en CSV avec leur numéro, y compris les lignes exclues</translation>
    </message>
    <message>
        <source>Only excluded rows</source>
        <translation>Seulement les lignes exclues</translation>
    </message>
    <message>
        <source>Keep rows, but leave them out of training and prediction</source>
        <translation>Garder des lignes, mais les exclure de l’entraînement et de la prédiction</translation>
    </message>
    <message>
        <source>Take excluded rows back in</source>
        <translation>Réintégrer des lignes exclues</translation>
    </message>
    <message>
        <source>Draw a chart of the rows that are not excluded</source>
        <translation>Tracer un graphique des lignes non exclues</translation>
    </message>
    <message>
        <source>Delete players with their ratings, plays and recorded readings</source>
        <translation>Supprimer des joueurs avec leurs notes, tours joués et lectures enregistrées</translation>
    </message>
    <message>
        <source>Cell</source>
        <translation>Cellule</translation>
    </message>
    <message>
        <source>The stored experiment&apos;s name (default: the newest)</source>
        <translation>Le nom de l’expérience enregistrée (par défaut&#xa0;: la plus récente)</translation>
    </message>
    <message>
        <source>To repeat it: %1</source>
        <translation>Pour la reproduire&#xa0;: %1</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>précision</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>rappel</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>book</source>
        <translation>livre</translation>
    </message>
    <message>
        <source>passages</source>
        <translation>passages</translation>
    </message>
    <message>
        <source>links</source>
        <translation>liens</translation>
    </message>
    <message>
        <source>doubts</source>
        <translation>doutes</translation>
    </message>
    <message>
        <source>no name agrees: matched by structure</source>
        <translation>aucun nom ne concorde&#xa0;: appariement par la structure</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>by names alone</source>
        <translation>par les seuls noms</translation>
    </message>
    <message>
        <source>Measure how well books import, against their expected links</source>
        <translation>Mesurer la qualité de l’import de livres, d’après leurs liens attendus</translation>
    </message>
    <message>
        <source>Books with BOOK.tsv beside each, or a corpus with an index.tsv</source>
        <translation>Des livres accompagnés chacun de LIVRE.tsv, ou un corpus avec un index.tsv</translation>
    </message>
    <message>
        <source>Where the books lie that the index only names, as REPOSITORY/PATH</source>
        <translation>Où se trouvent les livres que l’index ne fait que nommer, sous la forme DÉPÔT/CHEMIN</translation>
    </message>
    <message>
        <source>A consent text has from 1 to %1 characters.</source>
        <translation>Un texte de consentement compte de 1 à %1 caractères.</translation>
    </message>
    <message>
        <source>Write in plain text what readers are asked to agree to.</source>
        <translation>Écrivez en texte brut ce que les lecteurs sont invités à accepter.</translation>
    </message>
    <message>
        <source>The port; 0 picks a free one (default %1)</source>
        <translation>Le port&#xa0;; 0 en choisit un libre (%1 par défaut)</translation>
    </message>
    <message>
        <source>The IP address to listen on; 0.0.0.0 lets other machines in (default 127.0.0.1)</source>
        <translation>L’adresse IP d’écoute&#xa0;; 0.0.0.0 ouvre l’accès aux autres machines (127.0.0.1 par défaut)</translation>
    </message>
    <message>
        <source>An address under which a proxy passes requests on</source>
        <translation>Une adresse sous laquelle un proxy transmet les requêtes</translation>
    </message>
    <message>
        <source>The address of a web game that may use the API</source>
        <translation>L’adresse d’un jeu web autorisé à utiliser l’API</translation>
    </message>
    <message>
        <source>The file with the API&apos;s token, which is made if it is missing (default: print a new token)</source>
        <translation>Le fichier du jeton de l’API, créé s’il n’existe pas (par défaut&#xa0;: afficher un nouveau jeton)</translation>
    </message>
    <message>
        <source>The page tells personalised stories (default), random ones, or runs the blind study</source>
        <translation>La page raconte des histoires personnalisées (par défaut) ou aléatoires, ou mène l’étude en aveugle</translation>
    </message>
    <message>
        <source>In each of the study&apos;s four steps (default 5)</source>
        <translation>À chacune des quatre étapes de l’étude (5 par défaut)</translation>
    </message>
    <message>
        <source>A text file for readers to agree to (default: the project&apos;s text)</source>
        <translation>Un fichier texte que les lecteurs doivent accepter (par défaut&#xa0;: le texte du projet)</translation>
    </message>
    <message>
        <source>Seconds between retrainings; 0 for none (default 60)</source>
        <translation>Secondes entre deux réentraînements&#xa0;; 0 pour aucun (60 par défaut)</translation>
    </message>
    <message>
        <source>A story or skill model to use (default: the newest of each)</source>
        <translation>Un modèle d’histoires ou de compétences à utiliser (par défaut&#xa0;: le plus récent de chaque genre)</translation>
    </message>
    <message>
        <source>Serve a page for readers and an API for games, until interrupted</source>
        <translation>Servir une page pour les lecteurs et une API pour les jeux, jusqu’à interruption</translation>
    </message>
    <message>
        <source>Skills: the kind of simulated learner (default: each)</source>
        <translation>Compétences&#xa0;: le genre d’apprenant simulé (par défaut&#xa0;: chacun)</translation>
    </message>
    <message>
        <source>Skills: whether battles have levels (default: each)</source>
        <translation>Compétences&#xa0;: combats avec ou sans niveaux (par défaut&#xa0;: les deux)</translation>
    </message>
    <message>
        <source>Skills: test on missions generated for this curve, not on random ones; may be repeated</source>
        <translation>Compétences&#xa0;: tester sur des missions générées pour cette courbe, et non aléatoires&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>Skills: likewise, for the three reference curves</source>
        <translation>Compétences&#xa0;: de même, pour les trois courbes de référence</translation>
    </message>
    <message>
        <source>Skills: learners to train on (default 100)</source>
        <translation>Compétences&#xa0;: apprenants pour l’entraînement (100 par défaut)</translation>
    </message>
    <message>
        <source>Skills: new learners to test on (default 100)</source>
        <translation>Compétences&#xa0;: nouveaux apprenants pour le test (100 par défaut)</translation>
    </message>
    <message>
        <source>Skills: missions after the tutorial (default 5)</source>
        <translation>Compétences&#xa0;: missions après le tutoriel (5 par défaut)</translation>
    </message>
    <message>
        <source>Skills: replays that give an expectation (default 200)</source>
        <translation>Compétences&#xa0;: répétitions servant à estimer une espérance (200 par défaut)</translation>
    </message>
    <message>
        <source>The log&apos;s later turns, forecast against outcome</source>
        <translation>Derniers tours du journal, prévision et résultat</translation>
    </message>
    <message>
        <source>The log&apos;s later turns, forecast against outcome: %1</source>
        <translation>Derniers tours du journal, prévision et résultat&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next mission, forecast against expectation: %1 learners, with levels</source>
        <translation>Mission suivante, prévision et espérance&#xa0;: apprenants %1, avec niveaux</translation>
    </message>
    <message>
        <source>Next mission, forecast against expectation: %1 learners, no levels</source>
        <translation>Mission suivante, prévision et espérance&#xa0;: apprenants %1, sans niveaux</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Biais</translation>
    </message>
    <message>
        <source>In 90%</source>
        <translation>Dans les 90&#xa0;%</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>%1, over all the curves</source>
        <translation>%1, sur toutes les courbes</translation>
    </message>
    <message>
        <source>%1, on the curve “%2”</source>
        <translation>%1, sur la courbe «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>A backend to study; repeat it for several (default: all)</source>
        <translation>Un moteur à étudier&#xa0;; à répéter pour plusieurs (par défaut&#xa0;: tous)</translation>
    </message>
    <message>
        <source>Skills: a table of later turns to forecast from the project&apos;s log</source>
        <translation>Compétences&#xa0;: un tableau de tours ultérieurs à prévoir d’après le journal du projet</translation>
    </message>
    <message>
        <source>%1, out of date</source>
        <translation>%1, à actualiser</translation>
    </message>
    <message>
        <source>The experiment has no such chart.</source>
        <translation>L’expérience n’a pas ce graphique.</translation>
    </message>
    <message>
        <source>The file&apos;s suffix names no format.</source>
        <translation>Le suffixe du fichier ne désigne aucun format.</translation>
    </message>
    <message>
        <source>End it in .html for the report, in .png, .svg or .pdf for a chart, or in .md, .tex or .csv for the table.</source>
        <translation>Terminez-le par .html pour le rapport, par .png, .svg ou .pdf pour un graphique, ou par .md, .tex ou .csv pour le tableau.</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé.</translation>
    </message>
    <message>
        <source>A cell&apos;s number in the table</source>
        <translation>Le numéro d’une cellule dans le tableau</translation>
    </message>
    <message>
        <source>List the stored experiments</source>
        <translation>Lister les expériences enregistrées</translation>
    </message>
    <message>
        <source>Print a stored experiment&apos;s results</source>
        <translation>Afficher les résultats d’une expérience enregistrée</translation>
    </message>
    <message>
        <source>Write a stored experiment&apos;s report, table or chart</source>
        <translation>Exporter le rapport, le tableau ou un graphique d’une expérience enregistrée</translation>
    </message>
    <message>
        <source>The report (.html), the table (.md, .tex, .csv) or a chart (.png, .svg, .pdf)</source>
        <translation>Le rapport (.html), le tableau (.md, .tex, .csv) ou un graphique (.png, .svg, .pdf)</translation>
    </message>
    <message>
        <source>Which chart (default 1); with .csv, its numbers</source>
        <translation>Le graphique (1 par défaut)&#xa0;; avec .csv, ses valeurs</translation>
    </message>
    <message>
        <source>Test whether two cells of a sweep differ</source>
        <translation>Tester si deux cellules d’un balayage diffèrent</translation>
    </message>
    <message>
        <source>Make a model of a sweep&apos;s best cell</source>
        <translation>Créer un modèle à partir de la meilleure cellule d’un balayage</translation>
    </message>
    <message>
        <source>Another cell&apos;s number in the table</source>
        <translation>Le numéro d’une autre cellule dans le tableau</translation>
    </message>
    <message>
        <source>Delete a stored experiment</source>
        <translation>Supprimer une expérience enregistrée</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>%1, as told to %2 (predicted rating %3)</source>
        <translation>%1, version racontée à %2 (note prédite&#xa0;: %3)</translation>
    </message>
    <message>
        <source>This player has read every story, so these are repeats.</source>
        <translation>Ce joueur a lu toutes les histoires&#xa0;; celles-ci sont donc des redites.</translation>
    </message>
    <message numerus="yes">
        <source>Only %n unread story(s) could be found.</source>
        <translation>
            <numerusform>Seulement %n histoire non lue a été trouvée.</numerusform>
            <numerusform>Seulement %n histoires non lues ont été trouvées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rate the story so far from %1 to %2, or press Enter to go on:</source>
        <translation>Notez l’histoire jusqu’ici de %1 à %2, ou appuyez sur Entrée pour continuer&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 (predicted rating %2)</source>
        <translation>%1 (note prédite&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Give a number, or press Enter for the first:</source>
        <translation>Tapez un numéro, ou appuyez sur Entrée pour le premier&#xa0;:</translation>
    </message>
    <message>
        <source>Give a number, or press Enter for any:</source>
        <translation>Tapez un numéro, ou appuyez sur Entrée pour n’importe lequel&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices 1 to %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des choix 1 à %2.</translation>
    </message>
    <message>
        <source>Nothing is personalised yet: the project has no story model.</source>
        <translation>Rien n’est encore personnalisé&#xa0;: le projet n’a pas de modèle d’histoires.</translation>
    </message>
    <message>
        <source>Once ratings are stored with --keep, run “plotloom train PROJECT stories”.</source>
        <translation>Une fois des notes enregistrées avec --keep, lancez «&#xa0;plotloom train PROJECT stories&#xa0;».</translation>
    </message>
    <message>
        <source>Ratings are only stored with --keep.</source>
        <translation>Les notes ne sont enregistrées qu’avec --keep.</translation>
    </message>
    <message>
        <source>How many stories for each player (default 1)</source>
        <translation>Le nombre d’histoires par joueur (1 par défaut)</translation>
    </message>
    <message>
        <source>Who is reading</source>
        <translation>Qui lit</translation>
    </message>
    <message>
        <source>Who picks the branches: the manager (default), you from its ranking, or chance</source>
        <translation>Qui choisit les branches&#xa0;: le gestionnaire d’intrigue (par défaut), vous d’après son classement, ou le hasard</translation>
    </message>
    <message>
        <source>Store the ratings in the project</source>
        <translation>Enregistrer les notes dans le projet</translation>
    </message>
    <message>
        <source>Print each player&apos;s best unread stories</source>
        <translation>Afficher les meilleures histoires non lues de chaque joueur</translation>
    </message>
    <message>
        <source>Be told a story one plot point at a time, rating as you go</source>
        <translation>Lire une histoire un point d’intrigue à la fois, en la notant au fur et à mesure</translation>
    </message>
    <message>
        <source>Only from this book</source>
        <translation>De ce livre seulement</translation>
    </message>
    <message>
        <source>Aim for the best ending (default) or the best mean over the story</source>
        <translation>Viser la meilleure fin (par défaut) ou la meilleure moyenne sur l’histoire</translation>
    </message>
    <message>
        <source>A passage that every story must have; repeat it for each</source>
        <translation>Un passage que toute histoire doit contenir&#xa0;; à répéter pour chacun</translation>
    </message>
    <message>
        <source>A passage that no story may have; repeat it for each</source>
        <translation>Un passage qu’aucune histoire ne doit contenir&#xa0;; à répéter pour chacun</translation>
    </message>
    <message>
        <source>The fewest passages in a story</source>
        <translation>Le nombre minimal de passages d’une histoire</translation>
    </message>
    <message>
        <source>The most passages in a story</source>
        <translation>Le nombre maximal de passages d’une histoire</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoires</translation>
    </message>
    <message>
        <source>Personalised</source>
        <translation>Personnalisées</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>First share</source>
        <translation>Première part</translation>
    </message>
    <message>
        <source>A backend to train and measure; repeat it for each</source>
        <translation>Un moteur à entraîner et à mesurer&#xa0;; à répéter pour chacun</translation>
    </message>
    <message>
        <source>A stored model to measure; repeat it for each</source>
        <translation>Un modèle enregistré à mesurer&#xa0;; à répéter pour chacun</translation>
    </message>
    <message>
        <source>Stories: a table of style labels, for this study only</source>
        <translation>Histoires&#xa0;: un tableau d’étiquettes de style, pour cette étude seulement</translation>
    </message>
    <message>
        <source>Stories: how many simulated readers (default 1000)</source>
        <translation>Histoires&#xa0;: le nombre de lecteurs simulés (1000 par défaut)</translation>
    </message>
    <message>
        <source>Stories: how many in each of the four steps (default 5)</source>
        <translation>Histoires&#xa0;: leur nombre à chacune des quatre étapes (5 par défaut)</translation>
    </message>
    <message>
        <source>Stories: readers like a few play styles (default) or all</source>
        <translation>Histoires&#xa0;: les lecteurs aiment quelques styles de jeu (par défaut) ou tous</translation>
    </message>
    <message>
        <source>Stories: how much of its parent&apos;s label a prefix keeps (default 0.2)</source>
        <translation>Histoires&#xa0;: la part de l’étiquette de son parent que garde un préfixe (0.2 par défaut)</translation>
    </message>
    <message>
        <source>Stories: aim for and score the ending (default) or the mean over the story</source>
        <translation>Histoires&#xa0;: viser et évaluer la fin (par défaut) ou la moyenne sur l’histoire</translation>
    </message>
    <message>
        <source>Stories: train on so many simulated readers, not on the project&apos;s ratings</source>
        <translation>Histoires&#xa0;: entraîner sur ce nombre de lecteurs simulés, et non sur les notes du projet</translation>
    </message>
    <message>
        <source>Stories: how many each of those reads (default 10)</source>
        <translation>Histoires&#xa0;: le nombre que lit chacun d’eux (10 par défaut)</translation>
    </message>
    <message>
        <source>Measure models in a study with simulated players.</source>
        <translation>Mesurer des modèles dans une étude avec des joueurs simulés.</translation>
    </message>
    <message>
        <source>This option is for the other kind of study.</source>
        <translation>Cette option concerne l’autre genre d’étude.</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Omettez-la.</translation>
    </message>
    <message>
        <source>How to print the table (default: text)</source>
        <translation>Le format d’affichage du tableau (par défaut&#xa0;: text)</translation>
    </message>
    <message>
        <source>Leave out the rows that cannot be read, and use the others</source>
        <translation>Ignorer les lignes illisibles et utiliser les autres</translation>
    </message>
    <message>
        <source>Read a matrix with a column, or a row, for each player</source>
        <translation>Lire une matrice ayant une colonne, ou une ligne, par joueur</translation>
    </message>
    <message>
        <source>What to do with rows just like those that the project has</source>
        <translation>Que faire des lignes identiques à celles du projet</translation>
    </message>
    <message>
        <source>PART=COLUMN, such as player=user_id; without a header, columns count from 1</source>
        <translation>PARTIE=COLONNE, par exemple player=user_id&#xa0;; sans en-tête, les colonnes sont numérotées à partir de 1</translation>
    </message>
    <message>
        <source>The sheet of a workbook</source>
        <translation>La feuille d’un classeur</translation>
    </message>
    <message>
        <source>Such as windows-1250, where it is guessed wrongly</source>
        <translation>Par exemple windows-1250, s’il est mal deviné</translation>
    </message>
    <message>
        <source>The decimal mark in numbers such as 1,234</source>
        <translation>Le séparateur décimal dans des nombres comme 1,234</translation>
    </message>
    <message>
        <source>The order in dates such as 01/03/2024</source>
        <translation>L’ordre dans des dates comme 01/03/2024</translation>
    </message>
    <message>
        <source>A table as CSV, TSV, xlsx or JSON Lines</source>
        <translation>Un tableau en CSV, TSV, xlsx ou JSON Lines</translation>
    </message>
    <message>
        <source>The body must not be compressed.</source>
        <translation>Le corps ne doit pas être compressé.</translation>
    </message>
    <message>
        <source>A request may have %1 bytes of headers and %2 of body.</source>
        <translation>Une requête peut avoir %1 octets d’en-têtes et %2 de corps.</translation>
    </message>
    <message>
        <source>Send less at a time.</source>
        <translation>Envoyez moins de données à la fois.</translation>
    </message>
    <message>
        <source>The request did not arrive in time.</source>
        <translation>La requête n’est pas arrivée à temps.</translation>
    </message>
    <message>
        <source>This is not an HTTP request that the server takes.</source>
        <translation>Le serveur n’accepte pas cette requête HTTP.</translation>
    </message>
    <message>
        <source>byte %1</source>
        <translation>octet %1</translation>
    </message>
    <message>
        <source>The body is not JSON: %1.</source>
        <translation>Le corps n’est pas du JSON&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The body is a list.</source>
        <translation>Le corps est une liste.</translation>
    </message>
    <message>
        <source>Send one JSON object, in UTF-8.</source>
        <translation>Envoyez un seul objet JSON, en UTF-8.</translation>
    </message>
    <message>
        <source>This field is missing or empty.</source>
        <translation>Ce champ est absent ou vide.</translation>
    </message>
    <message>
        <source>This field is of the wrong type.</source>
        <translation>Ce champ n’est pas du bon type.</translation>
    </message>
    <message>
        <source>This list is too long.</source>
        <translation>Cette liste est trop longue.</translation>
    </message>
    <message>
        <source>Give at most %1 entries.</source>
        <translation>Indiquez au plus %1 entrées.</translation>
    </message>
    <message>
        <source>Give a text in quotes.</source>
        <translation>Indiquez un texte entre guillemets.</translation>
    </message>
    <message>
        <source>This is not a usable name.</source>
        <translation>Ce nom n’est pas utilisable.</translation>
    </message>
    <message>
        <source>Give at most %1 characters on one line, without spaces around them.</source>
        <translation>Indiquez au plus %1 caractères sur une ligne, sans espaces autour.</translation>
    </message>
    <message>
        <source>There is no such choice.</source>
        <translation>Ce choix n’existe pas.</translation>
    </message>
    <message>
        <source>Give a list of texts in quotes.</source>
        <translation>Indiquez une liste de textes entre guillemets.</translation>
    </message>
    <message>
        <source>Give a number.</source>
        <translation>Indiquez un nombre.</translation>
    </message>
    <message>
        <source>This number is too large.</source>
        <translation>Ce nombre est trop grand.</translation>
    </message>
    <message>
        <source>Give one below %1.</source>
        <translation>Indiquez un nombre inférieur à %1.</translation>
    </message>
    <message>
        <source>This number is out of range.</source>
        <translation>Ce nombre est hors limites.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Indiquez un nombre entier de %1 à %2.</translation>
    </message>
    <message>
        <source>Give a list of objects.</source>
        <translation>Indiquez une liste d’objets.</translation>
    </message>
    <message>
        <source>There is no such field.</source>
        <translation>Ce champ n’existe pas.</translation>
    </message>
    <message>
        <source>The fields are: %1.</source>
        <translation>Les champs sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The project has no such curve.</source>
        <translation>Cette courbe ne figure pas dans le projet.</translation>
    </message>
    <message>
        <source>Draw one in the studio, or import one.</source>
        <translation>Dessinez-en une dans le studio, ou importez-en une.</translation>
    </message>
    <message>
        <source>Too many missions are being made at once.</source>
        <translation>Trop de missions sont en cours de création.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Réessayez.</translation>
    </message>
    <message>
        <source>The server does not answer to this name.</source>
        <translation>Le serveur ne répond pas à ce nom.</translation>
    </message>
    <message>
        <source>Use its address, or start it with --public-url.</source>
        <translation>Utilisez son adresse, ou démarrez-le avec --public-url.</translation>
    </message>
    <message>
        <source>Pages from there may not use this server.</source>
        <translation>Les pages de cette origine ne peuvent pas utiliser ce serveur.</translation>
    </message>
    <message>
        <source>Start it with --public-url for a proxy, or with --allow-origin for a web game.</source>
        <translation>Démarrez-le avec --public-url pour un proxy, ou avec --allow-origin pour un jeu web.</translation>
    </message>
    <message>
        <source>The API needs the server&apos;s token.</source>
        <translation>L’API demande le jeton du serveur.</translation>
    </message>
    <message>
        <source>Send the header “Authorization: Bearer TOKEN”.</source>
        <translation>Envoyez l’en-tête «&#xa0;Authorization: Bearer JETON&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a web address.</source>
        <translation>Ce n’est pas une adresse web.</translation>
    </message>
    <message>
        <source>Write it like https://stories.example.org.</source>
        <translation>Écrivez-la sous la forme https://stories.example.org.</translation>
    </message>
    <message>
        <source>The token file can be neither read nor made.</source>
        <translation>Le fichier du jeton ne peut être ni lu ni créé.</translation>
    </message>
    <message>
        <source>Check that its folder exists and can be written to.</source>
        <translation>Vérifiez que son dossier existe et est accessible en écriture.</translation>
    </message>
    <message>
        <source>A token is one word of 16 to 256 ASCII letters, digits or signs.</source>
        <translation>Un jeton est un seul mot de 16 à 256 lettres, chiffres ou signes ASCII.</translation>
    </message>
    <message>
        <source>Name a file that does not exist yet, and it is made with a new token.</source>
        <translation>Indiquez un fichier qui n’existe pas encore&#xa0;: il sera créé avec un nouveau jeton.</translation>
    </message>
    <message>
        <source>Another program is listening on this port.</source>
        <translation>Un autre programme écoute sur ce port.</translation>
    </message>
    <message>
        <source>Stop it, or choose another port.</source>
        <translation>Arrêtez-le, ou choisissez un autre port.</translation>
    </message>
    <message>
        <source>The server cannot listen there: %1.</source>
        <translation>Le serveur ne peut pas écouter à cette adresse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Give an address of this machine, and a port above 1023.</source>
        <translation>Indiquez une adresse de cette machine et un port supérieur à 1023.</translation>
    </message>
    <message>
        <source>The server has too many connections.</source>
        <translation>Le serveur a trop de connexions.</translation>
    </message>
    <message>
        <source>This is not an IP address.</source>
        <translation>Ce n’est pas une adresse IP.</translation>
    </message>
    <message>
        <source>Give 127.0.0.1 for this machine alone, or 0.0.0.0 for its networks too.</source>
        <translation>Indiquez 127.0.0.1 pour cette machine seule, ou 0.0.0.0 pour inclure ses réseaux.</translation>
    </message>
    <message>
        <source>No reader has this key.</source>
        <translation>Aucun lecteur n’a cette clé.</translation>
    </message>
    <message>
        <source>Stories</source>
        <translation>Histoires</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>Avant de commencer</translation>
    </message>
    <message>
        <source>I agree. Tell me a story</source>
        <translation>J’accepte. Racontez-moi une histoire</translation>
    </message>
    <message>
        <source>Story %1</source>
        <translation>Histoire %1</translation>
    </message>
    <message>
        <source>Story %1 of %2</source>
        <translation>Histoire %1 sur %2</translation>
    </message>
    <message>
        <source>How do you like the story so far?</source>
        <translation>L’histoire vous plaît-elle jusqu’ici&#xa0;?</translation>
    </message>
    <message>
        <source>That was the end. How did you like the story?</source>
        <translation>C’est la fin. L’histoire vous a-t-elle plu&#xa0;?</translation>
    </message>
    <message>
        <source>Dull</source>
        <translation>Ennuyeuse</translation>
    </message>
    <message>
        <source>Gripping</source>
        <translation>Captivante</translation>
    </message>
    <message>
        <source>Rate %1</source>
        <translation>Donner la note %1</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Your ratings are saved. You can stop here and come back later.</source>
        <translation>Vos notes sont enregistrées. Vous pouvez vous arrêter ici et revenir plus tard.</translation>
    </message>
    <message>
        <source>Tell me another</source>
        <translation>Racontez-m’en une autre</translation>
    </message>
    <message>
        <source>This story stops here</source>
        <translation>Cette histoire s’arrête ici</translation>
    </message>
    <message>
        <source>Its author has just changed it, so it cannot go on. Your ratings are saved.</source>
        <translation>Son auteur vient de la modifier&#xa0;; elle ne peut donc pas continuer. Vos notes sont enregistrées.</translation>
    </message>
    <message>
        <source>Thank you</source>
        <translation>Merci</translation>
    </message>
    <message>
        <source>You have read all the stories, and your ratings are saved. You can close this page.</source>
        <translation>Vous avez lu toutes les histoires, et vos notes sont enregistrées. Vous pouvez fermer cette page.</translation>
    </message>
    <message>
        <source>Your anonymous id: %1</source>
        <translation>Votre identifiant anonyme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Let someone else read</source>
        <translation>Laisser lire quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Your ratings are kept, but this browser forgets you. You cannot go on reading as yourself, or delete them here.</source>
        <translation>Vos notes sont conservées, mais ce navigateur vous oublie. Vous ne pourrez plus poursuivre sous votre identifiant, ni les supprimer ici.</translation>
    </message>
    <message>
        <source>Withdraw and delete my ratings</source>
        <translation>Me retirer et supprimer mes notes</translation>
    </message>
    <message>
        <source>Delete your ratings and everything else that is kept about you? This cannot be undone.</source>
        <translation>Supprimer vos notes et tout ce qui est conservé à votre sujet&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Your ratings and your id have been deleted.</source>
        <translation>Vos notes et votre identifiant ont été supprimés.</translation>
    </message>
    <message>
        <source>The storyteller cannot be reached just now. Nothing is lost, and this page keeps trying.</source>
        <translation>Le conteur est injoignable pour le moment. Rien n’est perdu, et cette page continue d’essayer.</translation>
    </message>
    <message>
        <source>Something went wrong. Reload the page to go on.</source>
        <translation>Un problème est survenu. Rechargez la page pour continuer.</translation>
    </message>
    <message>
        <source>This browser does not let the page remember you, so a reload would start afresh.</source>
        <translation>Ce navigateur ne permet pas à la page de se souvenir de vous&#xa0;: la recharger ferait tout recommencer.</translation>
    </message>
    <message>
        <source>The project has no such model.</source>
        <translation>Ce modèle ne figure pas dans le projet.</translation>
    </message>
    <message>
        <source>List its models with: plotloom info PROJECT</source>
        <translation>Listez ses modèles avec&#xa0;: plotloom info PROJECT</translation>
    </message>
    <message>
        <source>The study needs a story model.</source>
        <translation>L’étude demande un modèle d’histoires.</translation>
    </message>
    <message>
        <source>Collect ratings of random stories first, and train a model on them.</source>
        <translation>Recueillez d’abord des notes sur des histoires aléatoires, puis entraînez un modèle avec elles.</translation>
    </message>
    <message>
        <source>There is nothing at this address.</source>
        <translation>Il n’y a rien à cette adresse.</translation>
    </message>
    <message>
        <source>The API is described at /openapi.json.</source>
        <translation>L’API est décrite dans /openapi.json.</translation>
    </message>
    <message>
        <source>This address takes only %1.</source>
        <translation>Cette adresse n’accepte que %1.</translation>
    </message>
    <message>
        <source>Too many requests have come too quickly.</source>
        <translation>Trop de requêtes sont arrivées en peu de temps.</translation>
    </message>
    <message>
        <source>Wait a second and try again.</source>
        <translation>Attendez une seconde et réessayez.</translation>
    </message>
    <message>
        <source>No story can be told just now.</source>
        <translation>Aucune histoire ne peut être racontée pour le moment.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Et %n autre.</numerusform>
            <numerusform>Et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type the name of a passage or a command</source>
        <translation>Tapez le nom d’un passage ou d’une commande</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1: The picture cannot be saved.</source>
        <translation>%1&#xa0;: impossible d’enregistrer l’image.</translation>
    </message>
    <message>
        <source>The workspace to open: %1</source>
        <translation>L’espace de travail à ouvrir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Import a table, or open a book for review</source>
        <translation>Importer un tableau, ou ouvrir un livre pour le vérifier</translation>
    </message>
    <message>
        <source>Save a picture of the window and exit</source>
        <translation>Enregistrer une image de la fenêtre et quitter</translation>
    </message>
    <message>
        <source>Give at most one project, and one of these views: %1.</source>
        <translation>Indiquez au plus un projet, et l’une de ces vues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no display. Use --screenshot, or the plotloom command.</source>
        <translation>Aucun affichage n’est disponible. Utilisez --screenshot, ou la commande plotloom.</translation>
    </message>
    <message>
        <source>Plotloom projects (%1)</source>
        <translation>Projets Plotloom (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Nouveau projet…</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>&amp;Ouvrir un projet…</translation>
    </message>
    <message>
        <source>Create the &amp;example…</source>
        <translation>Créer l’&amp;exemple…</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>Enregi&amp;strer une copie…</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 (copie)</translation>
    </message>
    <message>
        <source>Welcome to Plotloom</source>
        <translation>Bienvenue dans Plotloom</translation>
    </message>
    <message>
        <source>A studio for stories and missions that adapt to each player. The example has four books and trained models, ready to try.</source>
        <translation>Un studio pour des histoires et des missions qui s’adaptent à chaque joueur. L’exemple contient quatre livres et des modèles entraînés, prêts à l’essai.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Collect ratings from readers…</source>
        <translation>Recueillir les notes des lecteurs…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Go to a passage or command…</source>
        <translation>&amp;Aller à un passage ou une commande…</translation>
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
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Save &amp;sample files…</source>
        <translation>&amp;Enregistrer les fichiers d’exemple…</translation>
    </message>
    <message>
        <source>&amp;About Plotloom</source>
        <translation>À &amp;propos de Plotloom</translation>
    </message>
    <message>
        <source>About Plotloom</source>
        <translation>À propos de Plotloom</translation>
    </message>
    <message>
        <source>Plotloom %1

Stories by Yu and Riedl&apos;s prefix-based collaborative filtering, and missions by Zook and others&apos; skill model (both 2012).</source>
        <translation>Plotloom %1

Histoires selon le filtrage collaboratif par préfixes de Yu et Riedl, et missions selon le modèle de compétences de Zook et al. (tous deux de 2012).</translation>
    </message>
    <message>
        <source>Where should the project be kept?</source>
        <translation>Où enregistrer le projet&#xa0;?</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Ouverture de %1</translation>
    </message>
    <message>
        <source>Where should the sample files go?</source>
        <translation>Où placer les fichiers d’exemple&#xa0;?</translation>
    </message>
    <message>
        <source>Writing sample files</source>
        <translation>Écriture des fichiers d’exemple</translation>
    </message>
    <message>
        <source>These files are ready to import:</source>
        <translation>Ces fichiers sont prêts à être importés&#xa0;:</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Modifications non enregistrées</translation>
    </message>
    <message>
        <source>Files are imported into a project.</source>
        <translation>Les fichiers s’importent dans un projet.</translation>
    </message>
    <message>
        <source>Create or open one, then drop the file again.</source>
        <translation>Créez-en ou ouvrez-en un, puis déposez à nouveau le fichier.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Passage</source>
        <translation>Passage</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Que faire</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
    <message>
        <source>Project &amp;tree</source>
        <translation>Arborescence du &amp;projet</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espaces de travail</translation>
    </message>
    <message>
        <source>Ctrl+%1</source>
        <translation>Ctrl+%1</translation>
    </message>
    <message>
        <source>Show or hide the problems of the current book</source>
        <translation>Afficher ou masquer les problèmes du livre actuel</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>No problems in “%1”</source>
        <translation>Aucun problème dans «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) in “%1”</source>
        <translation>
            <numerusform>%n problème dans «&#xa0;%1&#xa0;»</numerusform>
            <numerusform>%n problèmes dans «&#xa0;%1&#xa0;»</numerusform>
        </translation>
    </message>
    <message>
        <source>Project contents</source>
        <translation>Contenu du projet</translation>
    </message>
    <message>
        <source>Remove from project</source>
        <translation>Retirer du projet</translation>
    </message>
    <message>
        <source>This project is empty.</source>
        <translation>Ce projet est vide.</translation>
    </message>
    <message>
        <source>Removed “%1”. Undo brings it back.</source>
        <translation>«&#xa0;%1&#xa0;» a été retiré. Annuler le rétablit.</translation>
    </message>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Rescue a &amp;damaged project…</source>
        <translation>Récupérer un &amp;projet endommagé…</translation>
    </message>
    <message>
        <source>No backup was made. %1</source>
        <translation>Aucune sauvegarde n’a été faite. %1</translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation>Il n’y a pas encore de sauvegarde.</translation>
    </message>
    <message>
        <source>One is made a few seconds after a project is opened.</source>
        <translation>Une sauvegarde est faite quelques secondes après l’ouverture d’un projet.</translation>
    </message>
    <message>
        <source>Reading the backup</source>
        <translation>Lecture de la sauvegarde</translation>
    </message>
    <message>
        <source>%1 restored</source>
        <translation>%1 restauré</translation>
    </message>
    <message>
        <source>Which backup? Their times are in UTC</source>
        <translation>Quelle sauvegarde&#xa0;? Les heures sont en UTC</translation>
    </message>
    <message>
        <source>Rescuing %1</source>
        <translation>Récupération de %1</translation>
    </message>
    <message>
        <source>%1 rescued</source>
        <translation>%1 récupéré</translation>
    </message>
    <message>
        <source>Stories in each step</source>
        <translation>Histoires par étape</translation>
    </message>
    <message>
        <source>Book</source>
        <translation>Livre</translation>
    </message>
    <message>
        <source>What readers agree to</source>
        <translation>Ce que les lecteurs acceptent</translation>
    </message>
    <message>
        <source>Phones and computers on my network</source>
        <translation>Téléphones et ordinateurs de mon réseau</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Public address</source>
        <translation>Adresse publique</translation>
    </message>
    <message>
        <source>What readers are told</source>
        <translation>Ce qui est raconté aux lecteurs</translation>
    </message>
    <message>
        <source>Stories chosen for each reader</source>
        <translation>Histoires choisies pour chaque lecteur</translation>
    </message>
    <message>
        <source>Random stories</source>
        <translation>Histoires aléatoires</translation>
    </message>
    <message>
        <source>The best ratings to train a model on.</source>
        <translation>Les meilleures notes pour entraîner un modèle.</translation>
    </message>
    <message>
        <source>The blind study</source>
        <translation>L’étude en aveugle</translation>
    </message>
    <message>
        <source>Say who you are and how to reach you. After a change, readers are asked again.</source>
        <translation>Dites qui vous êtes et comment vous joindre. Après un changement, l’accord des lecteurs est redemandé.</translation>
    </message>
    <message>
        <source>Otherwise only this computer can open the page. The connection is not encrypted.</source>
        <translation>Sinon, seul cet ordinateur peut ouvrir la page. La connexion n’est pas chiffrée.</translation>
    </message>
    <message>
        <source>Any free</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Browsers remember their readers only while the address and the port stay the same</source>
        <translation>Les navigateurs ne se souviennent de leurs lecteurs que si l’adresse et le port restent les mêmes</translation>
    </message>
    <message>
        <source>Only behind a proxy: https://…</source>
        <translation>Derrière un proxy seulement&#xa0;: https://…</translation>
    </message>
    <message>
        <source>Who else can reach it</source>
        <translation>Qui d’autre peut y accéder</translation>
    </message>
    <message>
        <source>By “%1”, which goes on learning as ratings arrive.</source>
        <translation>Par «&#xa0;%1&#xa0;», qui continue d’apprendre à mesure que les notes arrivent.</translation>
    </message>
    <message>
        <source>They are random until you have trained a story model.</source>
        <translation>Elles sont aléatoires tant que vous n’avez pas entraîné de modèle d’histoires.</translation>
    </message>
    <message>
        <source>Four steps: random, chosen, chosen, random. Readers are not told which.</source>
        <translation>Quatre étapes&#xa0;: aléatoires, choisies, choisies, aléatoires. Les lecteurs ne savent pas lesquelles.</translation>
    </message>
    <message>
        <source>It needs a story model. Collect ratings, then train one in Players.</source>
        <translation>Il faut un modèle d’histoires. Recueillez des notes, puis entraînez-en un dans Joueurs.</translation>
    </message>
    <message>
        <source>Any book</source>
        <translation>Tous les livres</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Start serving</source>
        <translation>Démarrer le serveur</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Address for readers</source>
        <translation>Adresse pour les lecteurs</translation>
    </message>
    <message>
        <source>Token for games</source>
        <translation>Jeton pour les jeux</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Copy the address</source>
        <translation>Copier l’adresse</translation>
    </message>
    <message>
        <source>Copy the token</source>
        <translation>Copier le jeton</translation>
    </message>
    <message>
        <source>Readers do not need it. A game sends it to the API, which /openapi.json describes.</source>
        <translation>Les lecteurs n’en ont pas besoin. Un jeu l’envoie à l’API, décrite dans /openapi.json.</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>Lecteurs</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Stories finished</source>
        <translation>Histoires terminées</translation>
    </message>
    <message>
        <source>Studies finished</source>
        <translation>Études terminées</translation>
    </message>
    <message>
        <source>Collected by the page</source>
        <translation>Recueilli par la page</translation>
    </message>
    <message>
        <source>See the ratings</source>
        <translation>Voir les notes</translation>
    </message>
    <message>
        <source>Analyse the study</source>
        <translation>Analyser l’étude</translation>
    </message>
    <message>
        <source>Serving</source>
        <translation>Serveur actif</translation>
    </message>
    <message>
        <source>Not serving</source>
        <translation>Serveur arrêté</translation>
    </message>
    <message>
        <source>Until you stop it or close the project. You can go on editing meanwhile.</source>
        <translation>Jusqu’à ce que vous l’arrêtiez ou fermiez le projet. Vous pouvez continuer à travailler entre-temps.</translation>
    </message>
    <message>
        <source>Readers rate your stories on a web page, and games ask for plot points and missions. What they send is stored in this project.</source>
        <translation>Les lecteurs notent vos histoires sur une page web, et les jeux demandent des points d’intrigue et des missions. Ce qu’ils envoient est enregistré dans ce projet.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rating(s)</source>
        <translation>
            <numerusform>%Ln note</numerusform>
            <numerusform>%Ln notes</numerusform>
        </translation>
    </message>
    <message>
        <source>Since the start: %1 and %2.</source>
        <translation>Depuis le démarrage&#xa0;: %1 et %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln turn(s)</source>
        <translation>
            <numerusform>%Ln tour</numerusform>
            <numerusform>%Ln tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Serving · %1</source>
        <translation>Serveur actif · %1</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>Import and edit books</source>
        <translation>Importer et modifier des livres</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Be told a personalised story</source>
        <translation>Lire une histoire personnalisée</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Explore data, train models and see player types</source>
        <translation>Explorer les données, entraîner des modèles et voir les types de joueurs</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Expériences</translation>
    </message>
    <message>
        <source>Compare models, and make tables and figures of them</source>
        <translation>Comparer des modèles et en tirer des tableaux et des figures</translation>
    </message>
    <message>
        <source>Missions</source>
        <translation>Missions</translation>
    </message>
    <message>
        <source>Turn a curve into a mission</source>
        <translation>Transformer une courbe en mission</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>Play missions that fit themselves to you</source>
        <translation>Jouer des missions qui s’adaptent à vous</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Collect ratings from readers, and let games connect</source>
        <translation>Recueillir les notes des lecteurs et laisser les jeux se connecter</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>Extensions</translation>
    </message>
    <message>
        <source>See what is installed, and add models of your own</source>
        <translation>Voir ce qui est installé et ajouter vos propres modèles</translation>
    </message>
    <message>
        <source>No rows to chart.</source>
        <translation>Aucune ligne à représenter.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln ligne</numerusform>
            <numerusform>%Ln lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, running mean</source>
        <translation>%1, moyenne glissante</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personnes</translation>
    </message>
    <message>
        <source>Simulated players</source>
        <translation>Joueurs simulés</translation>
    </message>
    <message>
        <source>Selected players</source>
        <translation>Joueurs sélectionnés</translation>
    </message>
    <message>
        <source>How players perform</source>
        <translation>Performances des joueurs</translation>
    </message>
    <message>
        <source>How readers rate</source>
        <translation>Notes des lecteurs</translation>
    </message>
    <message>
        <source>Share of rows (%)</source>
        <translation>Part des lignes (%)</translation>
    </message>
    <message>
        <source>How much is known of each player</source>
        <translation>Quantité de données par joueur</translation>
    </message>
    <message>
        <source>How often each task was played</source>
        <translation>Nombre de fois où chaque tâche a été jouée</translation>
    </message>
    <message>
        <source>How often each item was rated</source>
        <translation>Nombre de fois où chaque objet a été noté</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tâches</translation>
    </message>
    <message>
        <source>Prefixes or items</source>
        <translation>Préfixes ou objets</translation>
    </message>
    <message>
        <source>Select a player who has rows here, in the table or in a chart.</source>
        <translation>Sélectionnez, dans le tableau ou un graphique, un joueur qui a des lignes ici.</translation>
    </message>
    <message>
        <source>Over time: the first %1 of %L2 players</source>
        <translation>Évolution&#xa0;: les %1 premiers joueurs sur %L2</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Ratings given, in order</source>
        <translation>Notes données, dans l’ordre</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>%1: the highest %L2 of %L3</source>
        <translation>%1&#xa0;: les %L2 valeurs les plus hautes sur %L3</translation>
    </message>
    <message>
        <source>This book has no passages.</source>
        <translation>Ce livre n’a pas de passages.</translation>
    </message>
    <message>
        <source>%1, in “%2”</source>
        <translation>%1, dans «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Story so far</source>
        <translation>Début d’histoire</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usage</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>exclue</translation>
    </message>
    <message>
        <source>used</source>
        <translation>utilisée</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulé</translation>
    </message>
    <message>
        <source>person</source>
        <translation>personne réelle</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Performance</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Player type</source>
        <translation>Type de joueur</translation>
    </message>
    <message>
        <source>Story so far, by its last passage</source>
        <translation>Début d’histoire, par son dernier passage</translation>
    </message>
    <message numerus="yes">
        <source>%Ln simulated player(s)</source>
        <translation>
            <numerusform>%Ln joueur simulé</numerusform>
            <numerusform>%Ln joueurs simulés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s)</source>
        <translation>
            <numerusform>%Ln joueur</numerusform>
            <numerusform>%Ln joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n of them simulated</source>
        <translation>
            <numerusform>%1, dont %n simulé</numerusform>
            <numerusform>%1, dont %n simulés</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no players whom this model could place.</source>
        <translation>Le projet n’a aucun joueur que ce modèle puisse placer.</translation>
    </message>
    <message>
        <source>This method gives tasks no factors.</source>
        <translation>Cette méthode ne donne pas de facteurs aux tâches.</translation>
    </message>
    <message>
        <source>This method gives stories no loadings.</source>
        <translation>Cette méthode ne donne pas de saturations aux histoires.</translation>
    </message>
    <message>
        <source>Task factors</source>
        <translation>Facteurs des tâches</translation>
    </message>
    <message>
        <source>Loadings</source>
        <translation>Saturations</translation>
    </message>
    <message>
        <source>%1: the %L2 of %L3 with the most data</source>
        <translation>%1&#xa0;: les %L2 sur %L3 ayant le plus de données</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>Factor %1</source>
        <translation>Facteur %1</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>Saturation</translation>
    </message>
    <message>
        <source>Projection %1 (%2%)</source>
        <translation>Projection %1 (%2&#xa0;%)</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simulé)</translation>
    </message>
    <message>
        <source>Each type against the average player</source>
        <translation>Chaque type face au joueur moyen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>The rated passages have no tags or play-style labels that tell them apart.</source>
        <translation>Les passages notés n’ont ni mots-clés ni étiquettes de style qui les distinguent.</translation>
    </message>
    <message>
        <source>Only the passages of a book have tags and play-style labels.</source>
        <translation>Seuls les passages d’un livre ont des mots-clés et des étiquettes de style.</translation>
    </message>
    <message>
        <source>What each type likes more than others do</source>
        <translation>Ce que chaque type aime plus que les autres</translation>
    </message>
    <message>
        <source>Play style or tag</source>
        <translation>Style de jeu ou mot-clé</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Corrélation</translation>
    </message>
    <message>
        <source>Predicted rating</source>
        <translation>Note prédite</translation>
    </message>
    <message>
        <source>%1 less %2</source>
        <translation>%1 moins %2</translation>
    </message>
    <message>
        <source>Difference in predicted rating</source>
        <translation>Écart de note prédite</translation>
    </message>
    <message>
        <source>This model&apos;s method has no such factors.</source>
        <translation>La méthode de ce modèle n’a pas de tels facteurs.</translation>
    </message>
    <message>
        <source>Train a model by another method.</source>
        <translation>Entraînez un modèle avec une autre méthode.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) (%1%)</source>
        <translation>
            <numerusform>%Ln joueur (%1&#xa0;%)</numerusform>
            <numerusform>%Ln joueurs (%1&#xa0;%)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, all simulated</source>
        <translation>%1, tous simulés</translation>
    </message>
    <message>
        <source>Player types</source>
        <translation>Types de joueurs</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N°</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Best at</source>
        <translation>Points forts</translation>
    </message>
    <message>
        <source>Likes most</source>
        <translation>Aime le plus</translation>
    </message>
    <message>
        <source>Worst at</source>
        <translation>Points faibles</translation>
    </message>
    <message>
        <source>Likes least</source>
        <translation>Aime le moins</translation>
    </message>
    <message>
        <source>Above average</source>
        <translation>Au-dessus de la moyenne</translation>
    </message>
    <message>
        <source>Below average</source>
        <translation>Sous la moyenne</translation>
    </message>
    <message>
        <source>Drawn to</source>
        <translation>Attiré par</translation>
    </message>
    <message>
        <source>Put off by</source>
        <translation>Rebuté par</translation>
    </message>
    <message>
        <source>In brackets: the difference from the average player.</source>
        <translation>Entre parenthèses&#xa0;: l’écart avec le joueur moyen.</translation>
    </message>
    <message>
        <source>The method has no types of its own, so these are clusters of like players.</source>
        <translation>La méthode n’a pas ses propres types&#xa0;: ce sont donc des groupes de joueurs semblables.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>The first %L1 of %L2. Select fewer, or export the factors.</source>
        <translation>Les %L1 premiers sur %L2. Sélectionnez-en moins, ou exportez les facteurs.</translation>
    </message>
    <message>
        <source>[%1, %2)</source>
        <translation>[%1&#xa0;; %2[</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message numerus="yes">
        <source>%Ln task(s)</source>
        <translation>
            <numerusform>%Ln tâche</numerusform>
            <numerusform>%Ln tâches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln prefix(es)</source>
        <translation>
            <numerusform>%Ln préfixe</numerusform>
            <numerusform>%Ln préfixes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln item(s)</source>
        <translation>
            <numerusform>%Ln objet</numerusform>
            <numerusform>%Ln objets</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 by %2, of which %3% is missing</source>
        <translation>%1 × %2, avec %3&#xa0;% de valeurs manquantes</translation>
    </message>
    <message>
        <source>Simulated player</source>
        <translation>Joueur simulé</translation>
    </message>
    <message>
        <source>Only a skill model has this chart.</source>
        <translation>Seul un modèle de compétences a ce graphique.</translation>
    </message>
    <message>
        <source>This method has no time factors. The tensor method has.</source>
        <translation>Cette méthode n’a pas de facteurs temporels. La méthode tensorielle en a.</translation>
    </message>
    <message>
        <source>Time factors</source>
        <translation>Facteurs temporels</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>This model gives tasks no biases.</source>
        <translation>Ce modèle ne donne pas de biais aux tâches.</translation>
    </message>
    <message>
        <source>Task biases</source>
        <translation>Biais des tâches</translation>
    </message>
    <message>
        <source>Bias (higher is easier)</source>
        <translation>Biais (plus haut&#xa0;: plus facile)</translation>
    </message>
    <message>
        <source>This model gives players no biases.</source>
        <translation>Ce modèle ne donne pas de biais aux joueurs.</translation>
    </message>
    <message>
        <source>Player biases</source>
        <translation>Biais des joueurs</translation>
    </message>
    <message>
        <source>Bias (higher does better)</source>
        <translation>Biais (plus haut&#xa0;: meilleur)</translation>
    </message>
    <message>
        <source>Learning curves: observed (solid) and forecast (dashed)</source>
        <translation>Courbes d’apprentissage&#xa0;: observées (trait plein) et prévues (tirets)</translation>
    </message>
    <message>
        <source>Mean performance</source>
        <translation>Performance moyenne</translation>
    </message>
    <message>
        <source>Learning curve of %1</source>
        <translation>Courbe d’apprentissage de %1</translation>
    </message>
    <message numerus="yes">
        <source>Learning curve of %Ln player(s)</source>
        <translation>
            <numerusform>Courbe d’apprentissage de %Ln joueur</numerusform>
            <numerusform>Courbe d’apprentissage de %Ln joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observation</translation>
    </message>
    <message>
        <source>Forecast from earlier turns</source>
        <translation>Prévision d’après les tours précédents</translation>
    </message>
    <message>
        <source>The project has no turns of this measure.</source>
        <translation>Le projet n’a aucun tour pour cette mesure.</translation>
    </message>
    <message numerus="yes">
        <source>Stability over %n other seed(s), each on half of the players</source>
        <translation>
            <numerusform>Stabilité sur %n autre graine, avec la moitié des joueurs</numerusform>
            <numerusform>Stabilité sur %n autres graines, chacune avec la moitié des joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stability over %n other seed(s)</source>
        <translation>
            <numerusform>Stabilité sur %n autre graine</numerusform>
            <numerusform>Stabilité sur %n autres graines</numerusform>
        </translation>
    </message>
    <message>
        <source>stable</source>
        <translation>stable</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>douteux</translation>
    </message>
    <message>
        <source>unstable</source>
        <translation>instable</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Concordance</translation>
    </message>
    <message>
        <source>Type or factor</source>
        <translation>Type ou facteur</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Each seed</source>
        <translation>Chaque graine</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Graine %1</translation>
    </message>
    <message>
        <source>Mean match</source>
        <translation>Concordance moy.</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Same players</source>
        <translation>Mêmes joueurs</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Stable means a match of %1 or more and, for a type, a share of %2 of the same players. Some methods turn their factors freely, so types can be stable where factors are not.</source>
        <translation>Stable signifie une concordance d’au moins %1 et, pour un type, une part de %2 de joueurs identiques. Certaines méthodes font pivoter librement leurs facteurs&#xa0;: les types peuvent donc être stables sans que les facteurs le soient.</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Type %1</source>
        <translation>Type %1</translation>
    </message>
    <message>
        <source>Spell %1</source>
        <translation>Sort %1</translation>
    </message>
    <message>
        <source>Mage %1</source>
        <translation>Mage %1</translation>
    </message>
    <message>
        <source>This domain does not hold the rules of a spell game.</source>
        <translation>Ce domaine ne contient pas les règles d’un jeu de sorts.</translation>
    </message>
    <message>
        <source>Give its “game” an effectiveness table, hands and maxTurns.</source>
        <translation>Donnez à sa section «&#xa0;game&#xa0;» un tableau effectiveness, ainsi que hands et maxTurns.</translation>
    </message>
    <message>
        <source>The numbers of this domain&apos;s game cannot be played.</source>
        <translation>Les valeurs du jeu de ce domaine le rendent injouable.</translation>
    </message>
    <message>
        <source>Make effort and characterHealth at least 1, seconds above 0, and maxTurns at most %1.</source>
        <translation>Donnez au moins 1 à effort et characterHealth, plus de 0 à seconds, et au plus %1 à maxTurns.</translation>
    </message>
    <message>
        <source>note</source>
        <translation>remarque</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>avertissement</translation>
    </message>
    <message>
        <source>error</source>
        <translation>erreur</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Indiquez un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>A setting needs a key, a known type and a default within its range.</source>
        <translation>Un réglage doit avoir une clé, un type connu et une valeur par défaut comprise dans sa plage.</translation>
    </message>
    <message>
        <source>This setting cannot be “%1”.</source>
        <translation>Ce réglage ne peut pas valoir «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no such setting.</source>
        <translation>Ce réglage n’existe pas.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>Check the name and the folder.</source>
        <translation>Vérifiez le nom et le dossier.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>Choose a file inside it.</source>
        <translation>Choisissez un fichier qu’il contient.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Check that you have permission to read it.</source>
        <translation>Vérifiez que vous avez le droit de le lire.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Le fichier dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>Divisez-le en fichiers plus petits.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Check that the folder exists, can be written to and has room.</source>
        <translation>Vérifiez que le dossier existe, qu’il est accessible en écriture et qu’il reste de la place.</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>et %L1 de plus</translation>
    </message>
    <message>
        <source>it has more cells than the header; put quotation marks around a cell that holds “%1”</source>
        <translation>elle a plus de cellules que l’en-tête&#xa0;; mettez entre guillemets une cellule qui contient «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Leave these out and use the other %L1</source>
        <translation>Les ignorer et utiliser le reste (%L1)</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) cannot be read, so none was used.</source>
        <translation>
            <numerusform>%n ligne est illisible&#xa0;; aucune n’a donc été utilisée.</numerusform>
            <numerusform>%n lignes sont illisibles&#xa0;; aucune n’a donc été utilisée.</numerusform>
        </translation>
    </message>
    <message>
        <source>Correct or remove what is listed and try again.</source>
        <translation>Corrigez ou supprimez ce qui est listé, puis réessayez.</translation>
    </message>
    <message>
        <source>The table has a header but no rows with values.</source>
        <translation>Le tableau a un en-tête, mais aucune ligne de valeurs.</translation>
    </message>
    <message>
        <source>Add rows below the header, or choose another file.</source>
        <translation>Ajoutez des lignes sous l’en-tête, ou choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>the %1 is missing</source>
        <translation>le champ %1 est vide</translation>
    </message>
    <message>
        <source>the %1 is “%2”, but should be %3</source>
        <translation>le champ %1 vaut «&#xa0;%2&#xa0;», mais devrait être %3</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The table has no header row, so its columns were taken to be: %1.</source>
        <translation>Le tableau n’a pas de ligne d’en-tête&#xa0;; ses colonnes ont donc été lues ainsi&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) with no value, starting here.</source>
        <translation>
            <numerusform>%n ligne sans valeur a été ignorée, ici.</numerusform>
            <numerusform>%n lignes sans valeur ont été ignorées, à partir d’ici.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) that cannot be read.</source>
        <translation>
            <numerusform>%n ligne illisible a été ignorée.</numerusform>
            <numerusform>%n lignes illisibles ont été ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>line %1: the %2 is “%3”, whose mark could be for decimals or thousands.</source>
        <translation>ligne %1&#xa0;: le champ %2 vaut «&#xa0;%3&#xa0;», dont le séparateur peut marquer les décimales ou les milliers.</translation>
    </message>
    <message>
        <source>Save the numbers with decimal points and without marks for thousands.</source>
        <translation>Enregistrez les nombres avec un point décimal et sans séparateur de milliers.</translation>
    </message>
    <message>
        <source>A point marks decimals, so it is %1</source>
        <translation>Le point marque les décimales, ce qui donne %1</translation>
    </message>
    <message>
        <source>A comma marks decimals, so it is %1</source>
        <translation>La virgule marque les décimales, ce qui donne %1</translation>
    </message>
    <message>
        <source>a whole number from 0 to %1</source>
        <translation>un nombre entier de 0 à %1</translation>
    </message>
    <message>
        <source>a number, or a date such as 2024-03-31 18:30:00</source>
        <translation>un nombre, ou une date comme 2024-03-31 18:30:00</translation>
    </message>
    <message>
        <source>line %1: the %2 is “%3”, which could start with the day or with the month.</source>
        <translation>ligne %1&#xa0;: le champ %2 vaut «&#xa0;%3&#xa0;», qui peut commencer par le jour ou par le mois.</translation>
    </message>
    <message>
        <source>Save the dates with the year first, such as 2024-03-31.</source>
        <translation>Enregistrez les dates en commençant par l’année, comme 2024-03-31.</translation>
    </message>
    <message>
        <source>The day comes first</source>
        <translation>Le jour vient en premier</translation>
    </message>
    <message>
        <source>The month comes first</source>
        <translation>Le mois vient en premier</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>oui ou non</translation>
    </message>
    <message>
        <source>The %1 is in column “%2”, which starts with “%3”</source>
        <translation>Le champ %1 est dans la colonne «&#xa0;%2&#xa0;», qui commence par «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>Give the table a header row that names these columns: %1.</source>
        <translation>Donnez au tableau une ligne d’en-tête qui nomme ces colonnes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It may also have: %1.</source>
        <translation>Il peut aussi avoir&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The table has no column named %1. This row holds: %2</source>
        <translation>Le tableau n’a pas de colonne nommée %1. Cette ligne contient&#xa0;: %2</translation>
    </message>
    <message>
        <source>The table has no header row, and it is not plain which column is the %1. This row holds: %2</source>
        <translation>Le tableau n’a pas de ligne d’en-tête, et on ne sait pas quelle colonne contient le champ %1. Cette ligne contient&#xa0;: %2</translation>
    </message>
    <message>
        <source>This does not say which column holds what.</source>
        <translation>Cela n’indique pas ce que contient chaque colonne.</translation>
    </message>
    <message>
        <source>Write PART=COLUMN, where the part is one of: %1.</source>
        <translation>Écrivez PARTIE=COLONNE, avec une partie parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>More than one column is named %1.</source>
        <translation>Plusieurs colonnes sont nommées %1.</translation>
    </message>
    <message>
        <source>Rename or remove all but the one to be used.</source>
        <translation>Renommez-les ou supprimez-les, sauf celle à utiliser.</translation>
    </message>
    <message>
        <source>More than one column could be the %1: %2.</source>
        <translation>Plusieurs colonnes pourraient contenir le champ %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Name the one to be used “%1”.</source>
        <translation>Nommez «&#xa0;%1&#xa0;» celle à utiliser.</translation>
    </message>
    <message>
        <source>it is not a whole JSON object</source>
        <translation>ce n’est pas un objet JSON complet</translation>
    </message>
    <message>
        <source>The lines have more than the limit of %L1 different keys.</source>
        <translation>Les lignes dépassent la limite de %L1 clés différentes.</translation>
    </message>
    <message>
        <source>Give each line the same keys, such as player, item and rating.</source>
        <translation>Donnez les mêmes clés à chaque ligne, par exemple player, item et rating.</translation>
    </message>
    <message>
        <source>a quotation mark is opened and never closed</source>
        <translation>un guillemet est ouvert et jamais fermé</translation>
    </message>
    <message>
        <source>This is one JSON document, not a table.</source>
        <translation>C’est un document JSON unique, pas un tableau.</translation>
    </message>
    <message>
        <source>Save it as JSON Lines, with an object on each line, or as CSV.</source>
        <translation>Enregistrez-le en JSON Lines, avec un objet par ligne, ou en CSV.</translation>
    </message>
    <message>
        <source>The table has more than the limit of %L1 rows.</source>
        <translation>Le tableau dépasse la limite de %L1 lignes.</translation>
    </message>
    <message>
        <source>This row is longer than the limit of %L1 characters.</source>
        <translation>Cette ligne dépasse la limite de %L1 caractères.</translation>
    </message>
    <message>
        <source>Check that this is a table, with a line for each row.</source>
        <translation>Vérifiez qu’il s’agit d’un tableau, avec un enregistrement par ligne.</translation>
    </message>
    <message>
        <source>The file changed or went away while it was being read.</source>
        <translation>Le fichier a changé ou disparu pendant sa lecture.</translation>
    </message>
    <message>
        <source>Wait until the program that writes it is done, or use a copy.</source>
        <translation>Attendez que le programme qui l’écrit ait terminé, ou utilisez une copie.</translation>
    </message>
    <message>
        <source>Or run the command again with an option from above.</source>
        <translation>Ou relancez la commande avec l’une des options ci-dessus.</translation>
    </message>
    <message>
        <source>Write PART=COLUMN, such as player=user_id.</source>
        <translation>Écrivez PARTIE=COLONNE, par exemple player=user_id.</translation>
    </message>
    <message>
        <source>Read the sheet “%1”</source>
        <translation>Lire la feuille «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>More than one sheet could hold the table: %1.</source>
        <translation>Plusieurs feuilles pourraient contenir le tableau&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Save the one that you want as a file of its own.</source>
        <translation>Enregistrez celle que vous voulez dans un fichier à part.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Le tableau est vide.</translation>
    </message>
    <message>
        <source>Choose another file.</source>
        <translation>Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>This is a PDF, not a text file.</source>
        <translation>C’est un PDF, pas un fichier texte.</translation>
    </message>
    <message>
        <source>This is an office document or a zip archive, not a text file.</source>
        <translation>C’est un document bureautique ou une archive zip, pas un fichier texte.</translation>
    </message>
    <message>
        <source>This is a project or another database, not a text file.</source>
        <translation>C’est un projet ou une autre base de données, pas un fichier texte.</translation>
    </message>
    <message>
        <source>This is a picture, not a text file.</source>
        <translation>C’est une image, pas un fichier texte.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>Check that it was saved, or choose another file.</source>
        <translation>Vérifiez qu’il a été enregistré, ou choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>There is no encoding of this name.</source>
        <translation>Aucun encodage ne porte ce nom.</translation>
    </message>
    <message>
        <source>Give one such as UTF-8, windows-1250 or Shift_JIS.</source>
        <translation>Indiquez par exemple UTF-8, windows-1250 ou Shift_JIS.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Ce n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>Save a book as plain text or Twee, and a table as CSV or as xlsx without a password.</source>
        <translation>Enregistrez un livre en texte brut ou en Twee, et un tableau en CSV ou en xlsx sans mot de passe.</translation>
    </message>
    <message>
        <source>This is an office document or a zip archive, but not an xlsx workbook.</source>
        <translation>C’est un document bureautique ou une archive zip, mais pas un classeur xlsx.</translation>
    </message>
    <message>
        <source>Save the table as xlsx or CSV, or unpack it first.</source>
        <translation>Enregistrez le tableau en xlsx ou en CSV, ou décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>The workbook has no sheet “%1”.</source>
        <translation>Le classeur n’a pas de feuille «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %1 sheets.</source>
        <translation>Le classeur dépasse la limite de %1 feuilles.</translation>
    </message>
    <message>
        <source>Name one of its sheets: %1.</source>
        <translation>Indiquez l’une de ses feuilles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Unpacked, the workbook&apos;s part “%1” is larger than the limit of %2 MiB.</source>
        <translation>Une fois décompressée, la partie «&#xa0;%1&#xa0;» du classeur dépasse la limite de %2 Mio.</translation>
    </message>
    <message>
        <source>Save the sheet as CSV.</source>
        <translation>Enregistrez la feuille en CSV.</translation>
    </message>
    <message>
        <source>The workbook is truncated or damaged.</source>
        <translation>Le classeur est tronqué ou endommagé.</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet program and save it again, as xlsx or CSV.</source>
        <translation>Ouvrez-le dans un tableur et réenregistrez-le, en xlsx ou en CSV.</translation>
    </message>
    <message>
        <source>There is no passage named “%1”.</source>
        <translation>Aucun passage ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Correct the name among the required or forbidden passages.</source>
        <translation>Corrigez le nom parmi les passages imposés ou interdits.</translation>
    </message>
    <message>
        <source>No story fits the limits.</source>
        <translation>Aucune histoire ne respecte les limites.</translation>
    </message>
    <message>
        <source>Allow other lengths, or require and forbid fewer passages. The tags %1 and %2 count too.</source>
        <translation>Autorisez d’autres longueurs, ou imposez et interdisez moins de passages. Les mots-clés %1 et %2 comptent aussi.</translation>
    </message>
    <message>
        <source>There is no story to tell: no open path leads from a start to an ending.</source>
        <translation>Il n’y a pas d’histoire à raconter&#xa0;: aucun chemin ouvert ne mène d’un début à une fin.</translation>
    </message>
    <message>
        <source>Mend the broken links and conditions, or add a passage without choices for stories to end on.</source>
        <translation>Réparez les liens et conditions erronés, ou ajoutez un passage sans choix où les histoires puissent finir.</translation>
    </message>
    <message>
        <source>It is a matrix with a row for each player</source>
        <translation>C’est une matrice avec une ligne par joueur</translation>
    </message>
    <message>
        <source>It is a matrix with a column for each player</source>
        <translation>C’est une matrice avec une colonne par joueur</translation>
    </message>
    <message>
        <source>These rows are about a book, and the project has none.</source>
        <translation>Ces lignes portent sur un livre, et le projet n’en a aucun.</translation>
    </message>
    <message>
        <source>Import the book first.</source>
        <translation>Importez d’abord le livre.</translation>
    </message>
    <message>
        <source>the project has no book “%1”; it has: %2</source>
        <translation>le projet n’a pas de livre «&#xa0;%1&#xa0;»&#xa0;; il contient&#xa0;: %2</translation>
    </message>
    <message>
        <source>No story of “%1” comes to “%2” this way.</source>
        <translation>Aucune histoire de «&#xa0;%1&#xa0;» n’arrive à «&#xa0;%2&#xa0;» par ce chemin.</translation>
    </message>
    <message>
        <source>Such rows were kept. A prefix should name every passage from the start on.</source>
        <translation>Ces lignes ont été gardées. Un préfixe devrait nommer tous les passages depuis le début.</translation>
    </message>
    <message>
        <source>“%1” has no passage “%2”</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de passage «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” promised more, but this reader has read every story that way.</source>
        <translation>«&#xa0;%1&#xa0;» promettait davantage, mais ce lecteur a lu toutes les histoires qui y passent.</translation>
    </message>
    <message>
        <source>“%1” promised more, but that story goes round in circles.</source>
        <translation>«&#xa0;%1&#xa0;» promettait davantage, mais cette histoire tourne en rond.</translation>
    </message>
    <message>
        <source>It was no worse than “%1”: both promised %2.</source>
        <translation>Ce passage valait «&#xa0;%1&#xa0;»&#xa0;: tous deux promettaient %2.</translation>
    </message>
    <message>
        <source>It led to the best story: %1, against %2 by way of “%3”.</source>
        <translation>Ce passage menait à la meilleure histoire&#xa0;: %1, contre %2 par «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>It was drawn at random, whatever the reader likes.</source>
        <translation>Ce passage a été tiré au hasard, sans égard aux goûts du lecteur.</translation>
    </message>
    <message>
        <source>The reader chose it.</source>
        <translation>Le lecteur l’a choisi.</translation>
    </message>
    <message>
        <source>It is the only opening.</source>
        <translation>C’est le seul début.</translation>
    </message>
    <message>
        <source>It was the only way on.</source>
        <translation>C’était la seule suite possible.</translation>
    </message>
    <message>
        <source>The reader chose it. It was ranked %1 of %2.</source>
        <translation>Le lecteur l’a choisi. Il était classé n° %1 sur %2.</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>secret</translation>
    </message>
    <message>
        <source>already read</source>
        <translation>déjà lu</translation>
    </message>
    <message>
        <source>goes round again</source>
        <translation>revient en arrière</translation>
    </message>
    <message>
        <source>The project has no ratings to learn from.</source>
        <translation>Le projet n’a pas de notes pour l’apprentissage.</translation>
    </message>
    <message>
        <source>Import ratings first.</source>
        <translation>Importez d’abord des notes.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 par %2</translation>
    </message>
    <message>
        <source>Ratings lie between %1 and %2, except for: %3.</source>
        <translation>Les notes vont de %1 à %2, sauf&#xa0;: %3.</translation>
    </message>
    <message>
        <source>They widen the scale of every model. If they are slips, remove this table from the project, correct it and import it again.</source>
        <translation>Elles élargissent l’échelle de tous les modèles. Si ce sont des erreurs, retirez ce tableau du projet, corrigez-le et réimportez-le.</translation>
    </message>
    <message>
        <source>This format cannot be imported.</source>
        <translation>Ce format ne peut pas être importé.</translation>
    </message>
    <message>
        <source>This format cannot be exported.</source>
        <translation>Ce format ne peut pas être exporté.</translation>
    </message>
    <message>
        <source>Not every query got one finite prediction.</source>
        <translation>Certaines requêtes n’ont pas reçu une prédiction finie et unique.</translation>
    </message>
    <message>
        <source>Also answer for players without a history, and for what training did not meet.</source>
        <translation>Répondez aussi pour les joueurs sans historique, et pour ce que l’entraînement n’a pas rencontré.</translation>
    </message>
    <message>
        <source>The backend threw an exception: %1</source>
        <translation>Le moteur a levé une exception&#xa0;: %1</translation>
    </message>
    <message>
        <source>The same data, settings and seed gave two different models.</source>
        <translation>Les mêmes données, réglages et graine ont donné deux modèles différents.</translation>
    </message>
    <message>
        <source>Draw all random numbers from the seed, and keep clocks out of the model.</source>
        <translation>Tirez tous les nombres aléatoires de la graine, et n’utilisez pas d’horloge dans le modèle.</translation>
    </message>
    <message>
        <source>The model is not the same after it is saved and loaded.</source>
        <translation>Le modèle n’est plus le même après enregistrement et chargement.</translation>
    </message>
    <message>
        <source>Save all that predictions depend on.</source>
        <translation>Enregistrez tout ce dont dépendent les prédictions.</translation>
    </message>
    <message>
        <source>A saved model that was cut short was loaded.</source>
        <translation>Un modèle enregistré puis tronqué a été chargé.</translation>
    </message>
    <message>
        <source>Refuse damaged bytes.</source>
        <translation>Refusez les données endommagées.</translation>
    </message>
    <message>
        <source>A player whose history is all high is not predicted above one whose history is all low.</source>
        <translation>Un joueur à l’historique toujours haut n’obtient pas une prédiction supérieure à celle d’un joueur à l’historique toujours bas.</translation>
    </message>
    <message>
        <source>Work out a player’s state from their history, and predict from it.</source>
        <translation>Déduisez l’état d’un joueur de son historique, et prédisez à partir de cet état.</translation>
    </message>
    <message>
        <source>Folding in one player changed the model for others.</source>
        <translation>L’intégration d’un joueur a modifié le modèle pour les autres.</translation>
    </message>
    <message>
        <source>Keep what is known of a player in their state.</source>
        <translation>Gardez dans l’état d’un joueur ce que l’on sait de lui.</translation>
    </message>
    <message>
        <source>Several threads at once got other predictions than one alone.</source>
        <translation>Plusieurs threads simultanés ont obtenu d’autres prédictions qu’un seul.</translation>
    </message>
    <message>
        <source>Change nothing in a model once it is trained.</source>
        <translation>Ne modifiez plus rien dans un modèle une fois entraîné.</translation>
    </message>
    <message>
        <source>Training went on although it was cancelled.</source>
        <translation>L’entraînement a continué malgré son annulation.</translation>
    </message>
    <message>
        <source>Report progress now and then, and stop when the answer is no.</source>
        <translation>Signalez la progression de temps en temps, et arrêtez-vous si la réponse est non.</translation>
    </message>
    <message>
        <source>A single row</source>
        <translation>Une seule ligne</translation>
    </message>
    <message>
        <source>A single player</source>
        <translation>Un seul joueur</translation>
    </message>
    <message>
        <source>One row for each player</source>
        <translation>Une ligne par joueur</translation>
    </message>
    <message>
        <source>All values the same</source>
        <translation>Valeurs toutes égales</translation>
    </message>
    <message>
        <source>All values zero</source>
        <translation>Valeurs toutes nulles</translation>
    </message>
    <message>
        <source>Huge values of either sign</source>
        <translation>Valeurs énormes des deux signes</translation>
    </message>
    <message>
        <source>Tiny values</source>
        <translation>Valeurs infimes</translation>
    </message>
    <message>
        <source>Trains, and answers every query</source>
        <translation>S’entraîne et répond à toutes les requêtes</translation>
    </message>
    <message>
        <source>The same seed gives the same model</source>
        <translation>La même graine donne le même modèle</translation>
    </message>
    <message>
        <source>Saving and loading keep the model</source>
        <translation>L’enregistrement et le chargement préservent le modèle</translation>
    </message>
    <message>
        <source>Learns a new player without retraining</source>
        <translation>Apprend un nouveau joueur sans réentraînement</translation>
    </message>
    <message>
        <source>Its answers agree with each other</source>
        <translation>Ses réponses sont cohérentes entre elles</translation>
    </message>
    <message>
        <source>Serves several threads at once</source>
        <translation>Sert plusieurs threads à la fois</translation>
    </message>
    <message>
        <source>Training can be cancelled</source>
        <translation>L’entraînement peut être annulé</translation>
    </message>
    <message>
        <source>Learns from degenerate data, or says why not</source>
        <translation>Apprend sur des données dégénérées, ou explique son refus</translation>
    </message>
    <message>
        <source>It failed the first check, which the others depend on.</source>
        <translation>Il a échoué à la première vérification, dont les autres dépendent.</translation>
    </message>
    <message>
        <source>All %1 checks passed.</source>
        <translation>Les %1 vérifications ont réussi.</translation>
    </message>
    <message>
        <source>%1 of %2 checks failed.</source>
        <translation>Vérifications en échec&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>A story gets another rating in a search, or in other company, than by itself.</source>
        <translation>Une histoire n’obtient pas la même note seule que dans une recherche ou avec d’autres.</translation>
    </message>
    <message>
        <source>A reader’s mixture needs one share for each type, and they must add up to 1.</source>
        <translation>Le mélange d’un lecteur doit avoir une part par type, et leur somme doit valoir 1.</translation>
    </message>
    <message>
        <source>A story has another number of loadings than a reader has factors.</source>
        <translation>Une histoire n’a pas autant de saturations qu’un lecteur a de facteurs.</translation>
    </message>
    <message>
        <source>A forecast changes with the attempts that come after it.</source>
        <translation>Une prévision change selon les tentatives qui la suivent.</translation>
    </message>
    <message>
        <source>Two players have different numbers of factors.</source>
        <translation>Deux joueurs n’ont pas le même nombre de facteurs.</translation>
    </message>
    <message>
        <source>The correlation of errors is not between 0 and 1.</source>
        <translation>La corrélation des erreurs n’est pas comprise entre 0 et 1.</translation>
    </message>
    <message>
        <source>Training gave neither a model nor an error.</source>
        <translation>L’entraînement n’a donné ni modèle ni erreur.</translation>
    </message>
    <message>
        <source>This is not a Plotloom plugin: it names no id and kind.</source>
        <translation>Ce n’est pas une extension Plotloom&#xa0;: elle n’indique ni identifiant ni genre.</translation>
    </message>
    <message>
        <source>Remove it from the plugin folder.</source>
        <translation>Retirez-la du dossier des extensions.</translation>
    </message>
    <message>
        <source>The plugin was built for the interface %1, not %2.</source>
        <translation>L’extension a été compilée pour l’interface %1, et non %2.</translation>
    </message>
    <message>
        <source>Build it again for this version of Plotloom.</source>
        <translation>Recompilez-la pour cette version de Plotloom.</translation>
    </message>
    <message>
        <source>Correct the plugin&apos;s metadata.</source>
        <translation>Corrigez les métadonnées de l’extension.</translation>
    </message>
    <message>
        <source>This file is no longer there.</source>
        <translation>Ce fichier n’est plus là.</translation>
    </message>
    <message>
        <source>Put it back, or add the program again from where it is now.</source>
        <translation>Remettez-le en place, ou ajoutez à nouveau le programme depuis son nouvel emplacement.</translation>
    </message>
    <message>
        <source>No backend has this id.</source>
        <translation>Aucun moteur n’a cet identifiant.</translation>
    </message>
    <message>
        <source>There is no such program.</source>
        <translation>Ce programme n’existe pas.</translation>
    </message>
    <message>
        <source>Give its path, or a name that is on the PATH.</source>
        <translation>Indiquez son chemin, ou un nom présent dans le PATH.</translation>
    </message>
    <message>
        <source>Patience in seconds</source>
        <translation>Patience en secondes</translation>
    </message>
    <message>
        <source>The program is stopped when it has neither answered nor reported progress for so many seconds.</source>
        <translation>Le programme est arrêté s’il reste ce nombre de secondes sans répondre ni signaler de progression.</translation>
    </message>
    <message>
        <source>A backend needs a kind, “stories” or “skills”, and an id of up to 40 small letters, digits, - and _.</source>
        <translation>Un moteur doit avoir un genre, «&#xa0;stories&#xa0;» ou «&#xa0;skills&#xa0;», et un identifiant d’au plus 40 minuscules, chiffres, - et _.</translation>
    </message>
    <message>
        <source>Correct the program and add it again.</source>
        <translation>Corrigez le programme et ajoutez-le à nouveau.</translation>
    </message>
    <message>
        <source>A plugin already has this id.</source>
        <translation>Une extension a déjà cet identifiant.</translation>
    </message>
    <message>
        <source>Give the program another id.</source>
        <translation>Donnez un autre identifiant au programme.</translation>
    </message>
    <message>
        <source>No program is registered under this id.</source>
        <translation>Aucun programme n’est inscrit sous cet identifiant.</translation>
    </message>
    <message>
        <source>A native plugin is removed by deleting its file.</source>
        <translation>Pour retirer une extension native, supprimez son fichier.</translation>
    </message>
    <message>
        <source>This registration of a program is damaged.</source>
        <translation>L’inscription de ce programme est endommagée.</translation>
    </message>
    <message>
        <source>Remove it, or add the program again.</source>
        <translation>Retirez-la, ou ajoutez à nouveau le programme.</translation>
    </message>
    <message>
        <source>This is not a plugin. Qt says: “%1”.</source>
        <translation>Ce n’est pas une extension. Qt indique&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 already has the id “%2”.</source>
        <translation>%1 a déjà l’identifiant «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Remove one of the two.</source>
        <translation>Retirez l’une des deux.</translation>
    </message>
    <message>
        <source>No such plugin of the kind “%1” is installed.</source>
        <translation>Aucune extension du genre «&#xa0;%1&#xa0;» n’est installée sous ce nom.</translation>
    </message>
    <message>
        <source>Check the plugin folder, %1.</source>
        <translation>Vérifiez le dossier des extensions, %1.</translation>
    </message>
    <message>
        <source>The plugin cannot be loaded: %1</source>
        <translation>Impossible de charger l’extension&#xa0;: %1</translation>
    </message>
    <message>
        <source>A chart cannot be written as this kind of file.</source>
        <translation>Un graphique ne peut pas être écrit dans ce type de fichier.</translation>
    </message>
    <message>
        <source>End the name in .png, .svg, .pdf or .csv.</source>
        <translation>Terminez le nom par .png, .svg, .pdf ou .csv.</translation>
    </message>
    <message>
        <source>The chart cannot be drawn: %1.</source>
        <translation>Impossible de tracer le graphique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Check that fonts are installed and that there is memory to spare.</source>
        <translation>Vérifiez que des polices sont installées et qu’il reste de la mémoire.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Borne inf.</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Borne sup.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>aucune valeur</translation>
    </message>
    <message>
        <source>Interval: %1 to %2</source>
        <translation>Intervalle&#xa0;: de %1 à %2</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>%1 by %2 and %3</source>
        <translation>%1 par %2 et %3</translation>
    </message>
    <message>
        <source>This is the start of the data. The chart&apos;s CSV export has all of it.</source>
        <translation>Ceci est le début des données. L’export CSV du graphique les contient toutes.</translation>
    </message>
    <message>
        <source>The numbers</source>
        <translation>Les valeurs</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this translation&apos;s language</comment>
        <translation>fr</translation>
    </message>
    <message>
        <source>%1 margin</source>
        <translation>%1 (marge)</translation>
    </message>
    <message>
        <source>A table cannot be written as this kind of file.</source>
        <translation>Un tableau ne peut pas être écrit dans ce type de fichier.</translation>
    </message>
    <message>
        <source>End the name in .md, .tex, .csv, .tsv, .html or .txt.</source>
        <translation>Terminez le nom par .md, .tex, .csv, .tsv, .html ou .txt.</translation>
    </message>
    <message>
        <source>Rising challenge</source>
        <translation>Défi croissant</translation>
    </message>
    <message>
        <source>Dramatic arc</source>
        <translation>Arc dramatique</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Dip then mastery</source>
        <translation>Creux puis maîtrise</translation>
    </message>
    <message>
        <source>Straight</source>
        <translation>Droit</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Palier</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Lissé</translation>
    </message>
    <message>
        <source>the position is %1, but should be from 0 to 1</source>
        <translation>la position vaut %1, mais devrait être entre 0 et 1</translation>
    </message>
    <message>
        <source>the segment is “%1”, but should be straight, step or smooth</source>
        <translation>le segment vaut «&#xa0;%1&#xa0;», mais devrait être straight, step ou smooth</translation>
    </message>
    <message>
        <source>Or lay it out as Unreal&apos;s curve tables are, with times in the first row.</source>
        <translation>Ou disposez-le comme une table de courbes Unreal, avec les temps sur la première ligne.</translation>
    </message>
    <message>
        <source>Give each curve a name, then a number under each time.</source>
        <translation>Donnez un nom à chaque courbe, puis un nombre sous chaque temps.</translation>
    </message>
    <message>
        <source>This row is not a curve&apos;s name followed by its values.</source>
        <translation>Cette ligne n’est pas un nom de courbe suivi de ses valeurs.</translation>
    </message>
    <message>
        <source>This row has more values than the first row has times.</source>
        <translation>Cette ligne a plus de valeurs que la première n’a de temps.</translation>
    </message>
    <message>
        <source>A time stands more than once in this row.</source>
        <translation>Un temps figure plusieurs fois sur cette ligne.</translation>
    </message>
    <message>
        <source>Keep one column for each time.</source>
        <translation>Gardez une seule colonne par temps.</translation>
    </message>
    <message>
        <source>The times from %1 to %2 were stretched over the whole mission.</source>
        <translation>Les temps de %1 à %2 ont été étirés sur toute la mission.</translation>
    </message>
    <message>
        <source>“%1” has no value at some times.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur à certains temps.</translation>
    </message>
    <message>
        <source>The table has a row of times but no curves.</source>
        <translation>Le tableau a une ligne de temps, mais aucune courbe.</translation>
    </message>
    <message>
        <source>Add a row for each curve below it.</source>
        <translation>Ajoutez en dessous une ligne par courbe.</translation>
    </message>
    <message>
        <source>The file is past the limit of %1 curves, or of %2 points on one.</source>
        <translation>Le fichier dépasse la limite de %1 courbes, ou de %2 points par courbe.</translation>
    </message>
    <message>
        <source>Keep only the curves that you need, and the points where they bend.</source>
        <translation>Ne gardez que les courbes utiles, et les points où elles s’infléchissent.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Utilisez au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This should be lines of “key: value”, with keys from: %1.</source>
        <translation>Il faut ici des lignes «&#xa0;clé: valeur&#xa0;», avec des clés parmi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de sens ici.</translation>
    </message>
    <message>
        <source>There are %L1 of these, and the limit is %L2.</source>
        <translation>Il y en a %L1, et la limite est de %L2.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>This needs a name before its colon.</source>
        <translation>Il faut un nom avant les deux-points.</translation>
    </message>
    <message>
        <source>This should be plain text. Put quotation marks round a text that starts with a brace or holds a colon.</source>
        <translation>Il faut ici du texte simple. Mettez entre guillemets droits un texte qui commence par une accolade ou contient un deux-points.</translation>
    </message>
    <message>
        <source>This should be a number from %1 to %2, with a point for decimals.</source>
        <translation>Il faut ici un nombre de %1 à %2, avec un point décimal.</translation>
    </message>
    <message>
        <source>This should be a whole number from %1 to %2.</source>
        <translation>Il faut ici un nombre entier de %1 à %2.</translation>
    </message>
    <message>
        <source>This should be the lowest and the highest value, such as [0, 2].</source>
        <translation>Il faut ici la valeur minimale et la valeur maximale, comme [0, 2].</translation>
    </message>
    <message>
        <source>new task</source>
        <translation>nouvelle tâche</translation>
    </message>
    <message>
        <source>new tasks</source>
        <translation>nouvelles tâches</translation>
    </message>
    <message>
        <source>new challenge</source>
        <translation>nouveau défi</translation>
    </message>
    <message>
        <source>a stranger</source>
        <translation>un inconnu</translation>
    </message>
    <message>
        <source>a new place</source>
        <translation>un nouveau lieu</translation>
    </message>
    <message>
        <source>a new item</source>
        <translation>un nouvel objet</translation>
    </message>
    <message>
        <source>You stop to talk with %1.</source>
        <translation>Vous vous arrêtez pour parler avec %1.</translation>
    </message>
    <message>
        <source>Next come %1.</source>
        <translation>Viennent ensuite %1.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Challenge shapes</source>
        <translation>Formes de défi</translation>
    </message>
    <message>
        <source>Mission</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Personnages</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>Facts at the start</source>
        <translation>Faits initiaux</translation>
    </message>
    <message>
        <source>Story events</source>
        <translation>Événements narratifs</translation>
    </message>
    <message>
        <source>Required events</source>
        <translation>Événements requis</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>Grammaire</translation>
    </message>
    <message>
        <source>Challenge shape</source>
        <translation>Forme de défi</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Personnage</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Fact at the start</source>
        <translation>Fait initial</translation>
    </message>
    <message>
        <source>Story event</source>
        <translation>Événement narratif</translation>
    </message>
    <message>
        <source>Story event that leads to a challenge</source>
        <translation>Événement narratif menant à un défi</translation>
    </message>
    <message>
        <source>Required event</source>
        <translation>Événement requis</translation>
    </message>
    <message>
        <source>Wanted or unwanted pattern</source>
        <translation>Motif souhaité ou indésirable</translation>
    </message>
    <message>
        <source>Nothing can be added while the text&apos;s layout is broken.</source>
        <translation>Rien ne peut être ajouté tant que la structure du texte est incorrecte.</translation>
    </message>
    <message>
        <source>Correct the error that is listed first.</source>
        <translation>Corrigez la première erreur de la liste.</translation>
    </message>
    <message>
        <source>This section is laid out in a way that nothing can be added to.</source>
        <translation>La disposition de cette section ne permet pas d’y ajouter quoi que ce soit.</translation>
    </message>
    <message>
        <source>Give each of its entries a line of its own, or type the new one.</source>
        <translation>Mettez chacune de ses entrées sur sa propre ligne, ou tapez la nouvelle.</translation>
    </message>
    <message>
        <source>A domain needs “tasks”: the ids that play logs use.</source>
        <translation>Un domaine doit avoir «&#xa0;tasks&#xa0;»&#xa0;: les identifiants qu’utilisent les journaux de jeu.</translation>
    </message>
    <message>
        <source>Tasks times levels may come to at most %L1.</source>
        <translation>Le produit des tâches par les niveaux ne doit pas dépasser %L1.</translation>
    </message>
    <message>
        <source>There is no task “%1”.</source>
        <translation>Il n’y a pas de tâche «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no level “%1”.</source>
        <translation>Il n’y a pas de niveau «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>This is too low to fill a challenge of %1 from %n task(s).</source>
        <translation>
            <numerusform>C’est trop peu pour remplir un défi de taille %1 avec %n tâche.</numerusform>
            <numerusform>C’est trop peu pour remplir un défi de taille %1 avec %n tâches.</numerusform>
        </translation>
    </message>
    <message>
        <source>A domain needs “challenges”: at least one shape, such as “battle: {size: 4}”.</source>
        <translation>Un domaine doit avoir «&#xa0;challenges&#xa0;»&#xa0;: au moins une forme, comme «&#xa0;battle: {size: 4}&#xa0;».</translation>
    </message>
    <message>
        <source>A domain needs “performance”: its lowest and highest, such as [0, 2].</source>
        <translation>Un domaine doit avoir «&#xa0;performance&#xa0;»&#xa0;: son minimum et son maximum, comme [0, 2].</translation>
    </message>
    <message>
        <source>A domain needs a “name”.</source>
        <translation>Un domaine doit avoir un «&#xa0;name&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a domain, which is YAML: lines of “key: value”, such as “name: my-game”.</source>
        <translation>Ce n’est pas un domaine. Un domaine s’écrit en YAML&#xa0;: des lignes «&#xa0;clé: valeur&#xa0;», comme «&#xa0;name: my-game&#xa0;».</translation>
    </message>
    <message>
        <source>Correct what is listed and try again.</source>
        <translation>Corrigez ce qui est listé, puis réessayez.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Nothing makes “%1” true: it is in neither “start” nor any event&apos;s “effects”.</source>
        <translation>Rien ne rend «&#xa0;%1&#xa0;» vrai&#xa0;: ce fait n’est ni dans «&#xa0;start&#xa0;» ni dans les «&#xa0;effects&#xa0;» d’un événement.</translation>
    </message>
    <message>
        <source>“%1” should be one word of letters, digits and hyphens, other than “any” and “not”.</source>
        <translation>«&#xa0;%1&#xa0;» devrait être un seul mot fait de lettres, de chiffres et de tirets, autre que «&#xa0;any&#xa0;» et «&#xa0;not&#xa0;».</translation>
    </message>
    <message>
        <source>No character, place or item is of the type “%1”.</source>
        <translation>Aucun personnage, lieu ou objet n’est du type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No event has the id or tag “%1”.</source>
        <translation>Aucun événement n’a l’identifiant ou le mot-clé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A fact is about at most %1 things. Separate facts with commas, between square brackets.</source>
        <translation>Un fait porte sur %1 choses au plus. Séparez les faits par des virgules, entre crochets.</translation>
    </message>
    <message>
        <source>“%1” is neither a role here nor a character, place or item.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ici ni un rôle, ni un personnage, un lieu ou un objet.</translation>
    </message>
    <message>
        <source>“any” can stand only after “not”. Use a role instead.</source>
        <translation>«&#xa0;any&#xa0;» ne peut figurer qu’après «&#xa0;not&#xa0;». Utilisez plutôt un rôle.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is about %n thing(s) on line %2, and must be everywhere.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» porte sur %n chose à la ligne %2, et il doit en être ainsi partout.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» porte sur %n choses à la ligne %2, et il doit en être ainsi partout.</numerusform>
        </translation>
    </message>
    <message>
        <source>{%1} is filled by the challenge, so no role can have that name.</source>
        <translation>{%1} est rempli par le défi&#xa0;; aucun rôle ne peut donc porter ce nom.</translation>
    </message>
    <message>
        <source>{%1} can be filled only in an event that “leadsTo” a challenge.</source>
        <translation>{%1} ne peut être rempli que dans un événement qui mène à un défi par «&#xa0;leadsTo&#xa0;».</translation>
    </message>
    <message>
        <source>{%1} is not a role of this event.</source>
        <translation>{%1} n’est pas un rôle de cet événement.</translation>
    </message>
    <message>
        <source>The event “%1” needs a “text”.</source>
        <translation>L’événement «&#xa0;%1&#xa0;» doit avoir un «&#xa0;text&#xa0;».</translation>
    </message>
    <message>
        <source>There is no shape “%1” under “challenges”.</source>
        <translation>Il n’y a pas de forme «&#xa0;%1&#xa0;» sous «&#xa0;challenges&#xa0;».</translation>
    </message>
    <message>
        <source>A pattern has from 1 to %1 steps, such as “quest ... clue”.</source>
        <translation>Un motif a de 1 à %1 étapes, comme «&#xa0;quest ... clue&#xa0;».</translation>
    </message>
    <message>
        <source>A rule of the grammar has either “wanted” or “unwanted”.</source>
        <translation>Une règle de la grammaire a soit «&#xa0;wanted&#xa0;», soit «&#xa0;unwanted&#xa0;».</translation>
    </message>
    <message>
        <source>No event “leadsTo” this shape, so no mission will have it.</source>
        <translation>Aucun événement ne mène à cette forme par «&#xa0;leadsTo&#xa0;»&#xa0;; aucune mission ne l’aura donc.</translation>
    </message>
    <message>
        <source>Distance to the curve</source>
        <translation>Distance à la courbe</translation>
    </message>
    <message>
        <source>Doubt in the forecast</source>
        <translation>Incertitude de la prévision</translation>
    </message>
    <message>
        <source>Repeated tasks</source>
        <translation>Tâches répétées</translation>
    </message>
    <message>
        <source>Story length</source>
        <translation>Longueur de l’histoire</translation>
    </message>
    <message>
        <source>Reuse of characters</source>
        <translation>Retour des personnages</translation>
    </message>
    <message>
        <source>Variety of events</source>
        <translation>Variété des événements</translation>
    </message>
    <message>
        <source>Story patterns</source>
        <translation>Motifs narratifs</translation>
    </message>
    <message>
        <source>The root mean square distance from forecast to target, in percent of the scale.</source>
        <translation>La distance quadratique moyenne entre prévision et cible, en pourcentage de l’échelle.</translation>
    </message>
    <message>
        <source>How much the forecast&apos;s variance adds to the distance that is to be expected.</source>
        <translation>Ce que la variance de la prévision ajoute à la distance attendue.</translation>
    </message>
    <message>
        <source>The share of different tasks that the mission has room for and goes without.</source>
        <translation>La part des tâches différentes que la mission pourrait accueillir et dont elle se passe.</translation>
    </message>
    <message>
        <source>How far the number of story events is from the one wanted, as a share of it.</source>
        <translation>L’écart entre le nombre d’événements narratifs et le nombre souhaité, en proportion de celui-ci.</translation>
    </message>
    <message>
        <source>The share of the story&apos;s characters who appear only once.</source>
        <translation>La part des personnages de l’histoire qui n’apparaissent qu’une fois.</translation>
    </message>
    <message>
        <source>The share of story events that repeat an earlier one or share a tag with the one before.</source>
        <translation>La part des événements narratifs qui en répètent un autre ou ont un mot-clé en commun avec le précédent.</translation>
    </message>
    <message>
        <source>Wanted patterns that are missing and unwanted ones that occur, by their weights in the evaluation grammar.</source>
        <translation>Les motifs souhaités absents et les motifs indésirables présents, selon leur poids dans la grammaire d’évaluation.</translation>
    </message>
    <message>
        <source>Event %1</source>
        <translation>Événement %1</translation>
    </message>
    <message>
        <source>The domain does not have this event, its cast or its tasks.</source>
        <translation>Le domaine n’a pas cet événement, sa distribution ou ses tâches.</translation>
    </message>
    <message>
        <source>Generate a new mission.</source>
        <translation>Générez une nouvelle mission.</translation>
    </message>
    <message>
        <source>No mission of this domain can have this event here.</source>
        <translation>Aucune mission de ce domaine ne peut avoir cet événement ici.</translation>
    </message>
    <message>
        <source>Unlock it or remove it.</source>
        <translation>Déverrouillez-le ou supprimez-le.</translation>
    </message>
    <message>
        <source>The log has %L1 tasks. The domain keeps the %L2 most played.</source>
        <translation>Le journal a %L1 tâches. Le domaine garde les %L2 plus jouées.</translation>
    </message>
    <message>
        <source>The project has no play log to take tasks from.</source>
        <translation>Le projet n’a pas de journal de jeu d’où tirer des tâches.</translation>
    </message>
    <message>
        <source>Import a play log first.</source>
        <translation>Importez d’abord un journal de jeu.</translation>
    </message>
    <message>
        <source>The play log has no such measure.</source>
        <translation>Cette mesure ne figure pas dans le journal de jeu.</translation>
    </message>
    <message>
        <source>Leave out --measure.</source>
        <translation>Omettez --measure.</translation>
    </message>
    <message>
        <source>Name one of these with --measure: %1.</source>
        <translation>Indiquez l’une de celles-ci avec --measure&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The log has level %1, and a domain&apos;s last is at most %2.</source>
        <translation>Le journal contient le niveau %1, or le dernier niveau d’un domaine est au plus %2.</translation>
    </message>
    <message>
        <source>Import the log without its levels, or with its levels as tasks.</source>
        <translation>Importez le journal sans ses niveaux, ou avec ses niveaux comme tâches.</translation>
    </message>
    <message>
        <source>The domain has no event “%1”.</source>
        <translation>Le domaine n’a pas d’événement «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>The mission has %n challenge(s), and should have %1.</source>
        <translation>
            <numerusform>La mission a %n défi, et devrait en avoir %1.</numerusform>
            <numerusform>La mission a %n défis, et devrait en avoir %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal “%1” is not reached.</source>
        <translation>Le but «&#xa0;%1&#xa0;» n’est pas atteint.</translation>
    </message>
    <message>
        <source>The required event “%1” does not happen.</source>
        <translation>L’événement requis «&#xa0;%1&#xa0;» ne se produit pas.</translation>
    </message>
    <message>
        <source>Nothing just before it motivates this “%1”.</source>
        <translation>Rien, juste avant, ne motive ce défi «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The role “%1” needs a “%2” of its own.</source>
        <translation>Le rôle «&#xa0;%1&#xa0;» demande un «&#xa0;%2&#xa0;» qui lui soit propre.</translation>
    </message>
    <message>
        <source>“%1” needs “%2”, which is not so at this point.</source>
        <translation>«&#xa0;%1&#xa0;» demande «&#xa0;%2&#xa0;», ce qui n’est pas le cas à ce stade.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” may happen only %n time(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» ne peut se produire que %n fois.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» ne peut se produire que %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” leads to a challenge, but none follows.</source>
        <translation>«&#xa0;%1&#xa0;» mène à un défi, mais aucun ne suit.</translation>
    </message>
    <message numerus="yes">
        <source>At most %n event(s) in a row may lead to no challenge.</source>
        <translation>
            <numerusform>Au plus %n événement d’affilée peut ne mener à aucun défi.</numerusform>
            <numerusform>Au plus %n événements d’affilée peuvent ne mener à aucun défi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” should have %n task(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» devrait avoir %n tâche.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» devrait avoir %n tâches.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” cannot be at the level “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être au niveau «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot hold “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas contenir «&#xa0;%2&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>“%1” may hold “%2” only %n time(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» ne peut contenir «&#xa0;%2&#xa0;» que %n fois.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» ne peut contenir «&#xa0;%2&#xa0;» que %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The domain has no shape “%1”.</source>
        <translation>Le domaine n’a pas de forme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Its “level” should be from 0 to %1.</source>
        <translation>Son «&#xa0;level&#xa0;» devrait être entre 0 et %1.</translation>
    </message>
    <message>
        <source>The domain has no task “%1”.</source>
        <translation>Le domaine n’a pas de tâche «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A challenge needs “tasks”.</source>
        <translation>Un défi doit avoir «&#xa0;tasks&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a mission, which has from 1 to %L1 “events”.</source>
        <translation>Ce n’est pas une mission&#xa0;: une mission a de 1 à %L1 «&#xa0;events&#xa0;».</translation>
    </message>
    <message>
        <source>Give what “plotloom mission --json” printed.</source>
        <translation>Fournissez ce qu’a affiché «&#xa0;plotloom mission --json&#xa0;».</translation>
    </message>
    <message>
        <source>Event %1: %2</source>
        <translation>Événement %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Use the domain that the mission was made in.</source>
        <translation>Utilisez le domaine dans lequel la mission a été créée.</translation>
    </message>
    <message>
        <source>A mission needs a curve to follow.</source>
        <translation>Une mission a besoin d’une courbe à suivre.</translation>
    </message>
    <message numerus="yes">
        <source>The mission has only %n event(s) that could have been played.</source>
        <translation>
            <numerusform>La mission n’a que %n événement qui ait pu être joué.</numerusform>
            <numerusform>La mission n’a que %n événements qui aient pu être joués.</numerusform>
        </translation>
    </message>
    <message>
        <source>No model forecasts the measure “%1”.</source>
        <translation>Aucun modèle ne prévoit la mesure «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Train a model on that measure, or draw the curve for another.</source>
        <translation>Entraînez un modèle sur cette mesure, ou dessinez la courbe pour une autre.</translation>
    </message>
    <message>
        <source>This curve and “%1” are for the same measure.</source>
        <translation>Cette courbe et «&#xa0;%1&#xa0;» concernent la même mesure.</translation>
    </message>
    <message>
        <source>Give one curve for each measure.</source>
        <translation>Indiquez une seule courbe par mesure.</translation>
    </message>
    <message>
        <source>Target %1, forecast %2.</source>
        <translation>Cible %1, prévision %2.</translation>
    </message>
    <message>
        <source>Forecast %1.</source>
        <translation>Prévision %1.</translation>
    </message>
    <message>
        <source>Scored %1.</source>
        <translation>Score&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This does not say which column holds a part of a turn.</source>
        <translation>Cela n’indique pas quelle colonne contient une partie d’un tour.</translation>
    </message>
    <message>
        <source>This is not a table with a header row.</source>
        <translation>Ce n’est pas un tableau avec une ligne d’en-tête.</translation>
    </message>
    <message>
        <source>Save the log as CSV, with a row for each turn and a name for each column.</source>
        <translation>Enregistrez le journal en CSV, avec une ligne par tour et un nom pour chaque colonne.</translation>
    </message>
    <message>
        <source>Each task always has the same performance, so a model can learn nothing about players.</source>
        <translation>Chaque tâche a toujours la même performance&#xa0;; un modèle ne peut donc rien apprendre sur les joueurs.</translation>
    </message>
    <message>
        <source>A task should name what the game sets, such as the enemy, and leave out the player&apos;s answer.</source>
        <translation>Une tâche doit désigner ce que le jeu propose, comme l’ennemi, sans la réponse du joueur.</translation>
    </message>
    <message>
        <source>At challenge %1</source>
        <translation>Au défi %1</translation>
    </message>
    <message>
        <source>From challenge %1 to %2</source>
        <translation>Du défi %1 au défi %2</translation>
    </message>
    <message>
        <source>the curve</source>
        <translation>la courbe</translation>
    </message>
    <message>
        <source>the curve for “%1”</source>
        <translation>la courbe de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1, %2 is out of this player&apos;s reach: up to %3 too high.</source>
        <translation>%1, %2 est hors de portée de ce joueur&#xa0;: trop haute de %3 au maximum.</translation>
    </message>
    <message>
        <source>%1, %2 is out of this player&apos;s reach: up to %3 too low.</source>
        <translation>%1, %2 est hors de portée de ce joueur&#xa0;: trop basse de %3 au maximum.</translation>
    </message>
    <message>
        <source>Unlock the challenges there.</source>
        <translation>Déverrouillez les défis à cet endroit.</translation>
    </message>
    <message>
        <source>Keep the curve further from the edge of the band, which cannot be held for long.</source>
        <translation>Éloignez la courbe du bord de la bande, qui ne peut pas être tenu longtemps.</translation>
    </message>
    <message>
        <source>Lower the curve there to about %1, or make it relative to the player.</source>
        <translation>Abaissez la courbe à environ %1 à cet endroit, ou rendez-la relative au joueur.</translation>
    </message>
    <message>
        <source>Raise the curve there to about %1, or make it relative to the player.</source>
        <translation>Relevez la courbe à environ %1 à cet endroit, ou rendez-la relative au joueur.</translation>
    </message>
    <message>
        <source>Allow “%1” the level “%2”.</source>
        <translation>Autorisez le niveau «&#xa0;%2&#xa0;» pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Raise “maxRepeats”: “%1” alone would come %2 nearer.</source>
        <translation>Augmentez «&#xa0;maxRepeats&#xa0;»&#xa0;: n’utiliser que «&#xa0;%1&#xa0;» rapprocherait de %2.</translation>
    </message>
    <message>
        <source>Give the game a level or a task that scores higher.</source>
        <translation>Donnez au jeu un niveau ou une tâche où les scores sont plus hauts.</translation>
    </message>
    <message>
        <source>Give the game a level or a task that scores lower.</source>
        <translation>Donnez au jeu un niveau ou une tâche où les scores sont plus bas.</translation>
    </message>
    <message>
        <source>“%1” needs “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» demande «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No cast of different characters, places and items fits the roles and needs of “%1”.</source>
        <translation>Aucune distribution de personnages, lieux et objets distincts ne convient aux rôles et aux prérequis de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No cast ever meets all the needs of “%1”.</source>
        <translation>Aucune distribution ne remplit jamais tous les prérequis de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” would bring that about, but cannot happen.</source>
        <translation>«&#xa0;%1&#xa0;» y conduirait, mais ne peut pas se produire.</translation>
    </message>
    <message>
        <source>The events that would bring that about wait for each other.</source>
        <translation>Les événements qui y conduiraient s’attendent les uns les autres.</translation>
    </message>
    <message>
        <source>No event brings that about.</source>
        <translation>Aucun événement n’y conduit.</translation>
    </message>
    <message numerus="yes">
        <source>The events cannot motivate %n challenge(s) in one story.</source>
        <translation>
            <numerusform>Les événements ne peuvent pas motiver %n défi dans une même histoire.</numerusform>
            <numerusform>Les événements ne peuvent pas motiver %n défis dans une même histoire.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add events with “leadsTo”, or let some happen more often with “times”.</source>
        <translation>Ajoutez des événements avec «&#xa0;leadsTo&#xa0;», ou laissez-en certains se produire plus souvent avec «&#xa0;times&#xa0;».</translation>
    </message>
    <message>
        <source>the goal “%1”</source>
        <translation>le but «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the required event “%1”</source>
        <translation>l’événement requis «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>A mission of %n challenge(s) is possible.</source>
        <translation>
            <numerusform>Une mission de %n défi est possible.</numerusform>
            <numerusform>Une mission de %n défis est possible.</numerusform>
        </translation>
    </message>
    <message>
        <source>No story can meet %1.</source>
        <translation>Aucune histoire ne peut réaliser %1.</translation>
    </message>
    <message>
        <source>Add what is missing to an event&apos;s “effects” or to “start”.</source>
        <translation>Ajoutez ce qui manque aux «&#xa0;effects&#xa0;» d’un événement ou à «&#xa0;start&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>No story of %n challenge(s) was found that meets %1.</source>
        <translation>
            <numerusform>Aucune histoire de %n défi n’a été trouvée qui réalise %1.</numerusform>
            <numerusform>Aucune histoire de %n défis n’a été trouvée qui réalise %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop the requirement, raise “maxInterludes”, or add an event that offers another way.</source>
        <translation>Abandonnez l’exigence, augmentez «&#xa0;maxInterludes&#xa0;», ou ajoutez un événement qui offre une autre voie.</translation>
    </message>
    <message>
        <source>%1 together with %2</source>
        <translation>%1 en même temps que %2</translation>
    </message>
    <message numerus="yes">
        <source>No story reaches the goal once “%1” has been played after %n challenge(s).</source>
        <translation>
            <numerusform>Aucune histoire n’atteint le but une fois «&#xa0;%1&#xa0;» joué après %n défi.</numerusform>
            <numerusform>Aucune histoire n’atteint le but une fois «&#xa0;%1&#xa0;» joué après %n défis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No story has the locked event “%1” after %n challenge(s) and still reaches the goal.</source>
        <translation>
            <numerusform>Aucune histoire n’atteint le but avec l’événement verrouillé «&#xa0;%1&#xa0;» après %n défi.</numerusform>
            <numerusform>Aucune histoire n’atteint le but avec l’événement verrouillé «&#xa0;%1&#xa0;» après %n défis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Plan again from an earlier point.</source>
        <translation>Replanifiez à partir d’un point antérieur.</translation>
    </message>
    <message>
        <source>Unlock it, or an event before it.</source>
        <translation>Déverrouillez-le, ou déverrouillez un événement qui le précède.</translation>
    </message>
    <message>
        <source>No story motivates the locked “%1” as challenge %2.</source>
        <translation>Aucune histoire ne motive le défi verrouillé «&#xa0;%1&#xa0;» en position %2.</translation>
    </message>
    <message>
        <source>Unlock it.</source>
        <translation>Déverrouillez-le.</translation>
    </message>
    <message>
        <source>The planner gave up before it found a story that meets everything.</source>
        <translation>Le planificateur a abandonné avant de trouver une histoire qui réponde à tout.</translation>
    </message>
    <message>
        <source>Try another seed, or ask for less.</source>
        <translation>Essayez une autre graine, ou demandez-en moins.</translation>
    </message>
    <message>
        <source>This event can never happen.</source>
        <translation>Cet événement ne peut jamais se produire.</translation>
    </message>
    <message>
        <source>With “%1”, the events can be cast in more than %L2 ways or make more than %L3 facts.</source>
        <translation>Avec «&#xa0;%1&#xa0;», les événements admettent plus de %L2 distributions ou créent plus de %L3 faits.</translation>
    </message>
    <message>
        <source>Give events fewer roles, or roles of narrower types.</source>
        <translation>Donnez aux événements moins de rôles, ou des rôles de types plus restreints.</translation>
    </message>
    <message>
        <source>Indent with spaces, not tabs.</source>
        <translation>Indentez avec des espaces, pas des tabulations.</translation>
    </message>
    <message>
        <source>Remove the lines of backticks, which belong to Markdown.</source>
        <translation>Supprimez les lignes d’accents graves, qui relèvent de Markdown.</translation>
    </message>
    <message>
        <source>Put quotation marks round a text that starts with a brace or holds a colon.</source>
        <translation>Mettez entre guillemets droits un texte qui commence par une accolade ou contient un deux-points.</translation>
    </message>
    <message>
        <source>Check the indentation, colons, brackets and quotation marks here and just above.</source>
        <translation>Vérifiez l’indentation, les deux-points, les crochets et les guillemets ici et juste au-dessus.</translation>
    </message>
    <message>
        <source>This line has a no-break space where YAML needs a plain one.</source>
        <translation>Cette ligne contient une espace insécable là où YAML demande une espace ordinaire.</translation>
    </message>
    <message>
        <source>This cannot be read as YAML (%1). %2</source>
        <translation>Ce texte ne peut pas être lu comme du YAML (%1). %2</translation>
    </message>
    <message>
        <source>Nothing above is marked &amp;%1. Put quotation marks round a text that starts with *.</source>
        <translation>Rien au-dessus n’est marqué &amp;%1. Mettez entre guillemets droits un texte qui commence par *.</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep.</source>
        <translation>L’imbrication dépasse %1 niveaux.</translation>
    </message>
    <message>
        <source>A domain may hold at most %L1 values.</source>
        <translation>Un domaine peut contenir au plus %L1 valeurs.</translation>
    </message>
    <message>
        <source>A second document starts here. Keep one domain in a file.</source>
        <translation>Un second document commence ici. Gardez un seul domaine par fichier.</translation>
    </message>
    <message>
        <source>Books cannot be imported from this format.</source>
        <translation>Les livres ne peuvent pas être importés depuis ce format.</translation>
    </message>
    <message>
        <source>Books cannot be exported in this format.</source>
        <translation>Les livres ne peuvent pas être exportés dans ce format.</translation>
    </message>
    <message>
        <source>This is not a book in any format that can be imported.</source>
        <translation>Ce n’est pas un livre dans un format importable.</translation>
    </message>
    <message>
        <source>Save the book in one of these: %1.</source>
        <translation>Enregistrez le livre dans l’un de ceux-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The project already has a book of this name.</source>
        <translation>Le projet a déjà un livre de ce nom.</translation>
    </message>
    <message>
        <source>The project already has a book of this name, so the new one is “%1”.</source>
        <translation>Le projet a déjà un livre de ce nom&#xa0;; le nouveau s’appelle donc «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Imported “%1”: %2.</source>
        <translation>«&#xa0;%1&#xa0;» a été importé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Import book</source>
        <translation>Importer un livre</translation>
    </message>
    <message>
        <source>This line is not a link.</source>
        <translation>Cette ligne n’est pas un lien.</translation>
    </message>
    <message>
        <source>Write the names of two passages with a tab between them.</source>
        <translation>Écrivez les noms de deux passages, séparés par une tabulation.</translation>
    </message>
    <message>
        <source>“%1” is left out, because there is no such file.</source>
        <translation>«&#xa0;%1&#xa0;» est ignoré, car ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Give the folder that holds the books.</source>
        <translation>Indiquez le dossier qui contient les livres.</translation>
    </message>
    <message>
        <source>The folder has no book with expected links.</source>
        <translation>Le dossier n’a aucun livre avec des liens attendus.</translation>
    </message>
    <message>
        <source>Beside each book, such as cave.txt, put its links as cave.txt.tsv.</source>
        <translation>À côté de chaque livre, par exemple cave.txt, placez ses liens dans cave.txt.tsv.</translation>
    </message>
    <message>
        <source>The project has no story model, so readers make every choice themselves.</source>
        <translation>Le projet n’a pas de modèle d’histoires&#xa0;; les lecteurs font donc tous les choix eux-mêmes.</translation>
    </message>
    <message>
        <source>Import the ratings that they save, train a model, and export again.</source>
        <translation>Importez les notes qu’ils enregistrent, entraînez un modèle et exportez à nouveau.</translation>
    </message>
    <message>
        <source>Choose another model, or turn off the setting “%1”.</source>
        <translation>Choisissez un autre modèle, ou désactivez le réglage «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Models of the backend “%1” cannot run in a browser. Those of the built-in backends can.</source>
        <translation>Les modèles du moteur «&#xa0;%1&#xa0;» ne fonctionnent pas dans un navigateur, contrairement à ceux des moteurs intégrés.</translation>
    </message>
    <message>
        <source>The model knows nothing of this book, so readers make every choice themselves.</source>
        <translation>Le modèle ne sait rien de ce livre&#xa0;; les lecteurs font donc tous les choix eux-mêmes.</translation>
    </message>
    <message>
        <source>Planned book</source>
        <translation>Livre planifié</translation>
    </message>
    <message>
        <source>Build book from plot points</source>
        <translation>Construire un livre à partir de points d’intrigue</translation>
    </message>
    <message>
        <source>Built “%1”: %2.</source>
        <translation>«&#xa0;%1&#xa0;» a été construit&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Take snapshot</source>
        <translation>Prendre un instantané</translation>
    </message>
    <message>
        <source>Kept the book as it is now, as “%1”.</source>
        <translation>L’état actuel du livre est conservé sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This snapshot cannot be read.</source>
        <translation>Cet instantané est illisible.</translation>
    </message>
    <message>
        <source>Use another, or a copy of the project.</source>
        <translation>Utilisez-en un autre, ou une copie du projet.</translation>
    </message>
    <message>
        <source>%1 (mine)</source>
        <translation>%1 (ma version)</translation>
    </message>
    <message>
        <source>My version, when another program changed the book</source>
        <translation>Ma version, quand un autre programme a modifié le livre</translation>
    </message>
    <message>
        <source>Another program changed the same thing first, and its version stands.</source>
        <translation>Un autre programme a modifié la même chose avant vous, et sa version l’emporte.</translation>
    </message>
    <message numerus="yes">
        <source>The project already has %n of these rows from “%1”, so they were left out.</source>
        <translation>
            <numerusform>Le projet a déjà %n de ces lignes, venant de «&#xa0;%1&#xa0;»&#xa0;; elle a donc été ignorée.</numerusform>
            <numerusform>Le projet a déjà %n de ces lignes, venant de «&#xa0;%1&#xa0;»&#xa0;; elles ont donc été ignorées.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of these %L2 rows are just like rows that the project has from “%3”.</source>
        <translation>Sur ces %L2 lignes, le projet en a déjà %L1 à l’identique, venant de «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>They were kept, as true repeats.</source>
        <translation>Elles ont été gardées, comme de vraies répétitions.</translation>
    </message>
    <message>
        <source>If this file corrects an earlier one, first remove that one&apos;s rows from the project.</source>
        <translation>Si ce fichier en corrige un autre, retirez d’abord du projet les lignes de l’ancien.</translation>
    </message>
    <message>
        <source>They are the same: add only the other %L1</source>
        <translation>Ce sont les mêmes&#xa0;: n’ajouter que le reste (%L1)</translation>
    </message>
    <message>
        <source>They happened again: add all rows</source>
        <translation>Elles se sont reproduites&#xa0;: ajouter toutes les lignes</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Rien n’a été ajouté.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %Ln row(s).</source>
        <translation>
            <numerusform>%Ln ligne importée.</numerusform>
            <numerusform>%Ln lignes importées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import ratings</source>
        <translation>Importer des notes</translation>
    </message>
    <message>
        <source>Import play log</source>
        <translation>Importer un journal de jeu</translation>
    </message>
    <message>
        <source>Import style labels</source>
        <translation>Importer des étiquettes de style</translation>
    </message>
    <message numerus="yes">
        <source>Labelled %Ln passage(s).</source>
        <translation>
            <numerusform>%Ln passage étiqueté.</numerusform>
            <numerusform>%Ln passages étiquetés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The columns are not those of ratings, a play log, a curve or style labels.</source>
        <translation>Les colonnes ne sont pas celles de notes, d’un journal de jeu, d’une courbe ou d’étiquettes de style.</translation>
    </message>
    <message>
        <source>Import it from the File menu to be told which columns are missing.</source>
        <translation>Importez-le depuis le menu Fichier pour savoir quelles colonnes manquent.</translation>
    </message>
    <message>
        <source>A person&apos;s ratings are not stored under a simulated player.</source>
        <translation>Les notes d’une personne ne s’enregistrent pas sous un joueur simulé.</translation>
    </message>
    <message>
        <source>Reading by %1</source>
        <translation>Lecture par %1</translation>
    </message>
    <message>
        <source>Keep ratings</source>
        <translation>Garder les notes</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n rating(s) by %1.</source>
        <translation>
            <numerusform>%n note de %1 a été gardée.</numerusform>
            <numerusform>%n notes de %1 ont été gardées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data changed while these rows were being chosen.</source>
        <translation>Les données ont changé pendant le choix de ces lignes.</translation>
    </message>
    <message>
        <source>Choose them again.</source>
        <translation>Choisissez-les à nouveau.</translation>
    </message>
    <message>
        <source>No row was changed.</source>
        <translation>Aucune ligne n’a été modifiée.</translation>
    </message>
    <message>
        <source>Exclude rows</source>
        <translation>Exclure des lignes</translation>
    </message>
    <message numerus="yes">
        <source>Excluded %Ln row(s) from training and prediction.</source>
        <translation>
            <numerusform>%Ln ligne exclue de l’entraînement et de la prédiction.</numerusform>
            <numerusform>%Ln lignes exclues de l’entraînement et de la prédiction.</numerusform>
        </translation>
    </message>
    <message>
        <source>Include rows</source>
        <translation>Inclure des lignes</translation>
    </message>
    <message numerus="yes">
        <source>Included %Ln row(s) again.</source>
        <translation>
            <numerusform>%Ln ligne réintégrée.</numerusform>
            <numerusform>%Ln lignes réintégrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no such player.</source>
        <translation>Ce joueur ne figure pas dans le projet.</translation>
    </message>
    <message>
        <source>Check the name, in which case counts. Nobody was deleted.</source>
        <translation>Vérifiez le nom, en respectant la casse. Personne n’a été supprimé.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln player(s)</source>
        <translation>
            <numerusform>Supprimer %Ln joueur</numerusform>
            <numerusform>Supprimer %Ln joueurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln player(s) with %1, %2 and %3.</source>
        <translation>
            <numerusform>%Ln joueur supprimé, avec %1, %2 et %3.</numerusform>
            <numerusform>%Ln joueurs supprimés, avec %1, %2 et %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recorded reading(s)</source>
        <translation>
            <numerusform>%Ln lecture enregistrée</numerusform>
            <numerusform>%Ln lectures enregistrées</numerusform>
        </translation>
    </message>
    <message>
        <source>The domain “%1” does not have these tasks, so no mission will use them: %2.</source>
        <translation>Le domaine «&#xa0;%1&#xa0;» n’a pas ces tâches&#xa0;; aucune mission ne les utilisera donc&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Check their spelling against the domain&apos;s: %1.</source>
        <translation>Comparez leur orthographe à celles du domaine&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The log has level %1, but the domain&apos;s last is %2.</source>
        <translation>Le journal contient le niveau %1, mais le dernier du domaine est %2.</translation>
    </message>
    <message>
        <source>Check that the log counts its levels from 0.</source>
        <translation>Vérifiez que le journal numérote ses niveaux à partir de 0.</translation>
    </message>
    <message>
        <source>The project&apos;s other values of “%1” lie between %2 and %3, but this log has: %4.</source>
        <translation>Les autres valeurs de «&#xa0;%1&#xa0;» dans le projet vont de %2 à %3, mais ce journal contient&#xa0;: %4.</translation>
    </message>
    <message>
        <source>If it uses another scale, take it out again, and convert it or give it a measure of its own.</source>
        <translation>S’il utilise une autre échelle, retirez-le, puis convertissez-le ou donnez-lui sa propre mesure.</translation>
    </message>
    <message>
        <source>People and simulated players</source>
        <translation>Personnes et joueurs simulés</translation>
    </message>
    <message>
        <source>People only</source>
        <translation>Personnes seulement</translation>
    </message>
    <message>
        <source>Simulated players only</source>
        <translation>Joueurs simulés seulement</translation>
    </message>
    <message>
        <source>This mixes the data of people with those of simulated players.</source>
        <translation>Cela mêle les données de personnes réelles à celles de joueurs simulés.</translation>
    </message>
    <message>
        <source>To keep them apart, choose people or simulated players (--population).</source>
        <translation>Pour les séparer, choisissez les personnes ou les joueurs simulés (--population).</translation>
    </message>
    <message>
        <source>All of these data come from simulated players.</source>
        <translation>Toutes ces données viennent de joueurs simulés.</translation>
    </message>
    <message>
        <source>None of these data come from simulated players.</source>
        <translation>Aucune de ces données ne vient de joueurs simulés.</translation>
    </message>
    <message>
        <source>Choose another population.</source>
        <translation>Choisissez une autre population.</translation>
    </message>
    <message>
        <source>Simulated readers</source>
        <translation>Lecteurs simulés</translation>
    </message>
    <message>
        <source>Simulated learners</source>
        <translation>Apprenants simulés</translation>
    </message>
    <message>
        <source>There is already a file of this name.</source>
        <translation>Un fichier de ce nom existe déjà.</translation>
    </message>
    <message>
        <source>Choose an empty folder.</source>
        <translation>Choisissez un dossier vide.</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source> and %1 more</source>
        <translation> et %1 de plus</translation>
    </message>
    <message>
        <source>Failed (%1): %2</source>
        <translation>Échec (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>Heat map of %1</source>
        <translation>Carte de chaleur de %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source> and </source>
        <translation> et </translation>
    </message>
    <message>
        <source>This experiment trains no model.</source>
        <translation>Cette expérience n’entraîne aucun modèle.</translation>
    </message>
    <message>
        <source>Leave out --backend and --set.</source>
        <translation>Omettez --backend et --set.</translation>
    </message>
    <message>
        <source>The data have changed since this experiment began.</source>
        <translation>Les données ont changé depuis le début de cette expérience.</translation>
    </message>
    <message>
        <source>The books, curves or game have changed since this experiment began.</source>
        <translation>Les livres, les courbes ou le jeu ont changé depuis le début de cette expérience.</translation>
    </message>
    <message>
        <source>New results would not belong with its old ones. Run it again from the start.</source>
        <translation>Les nouveaux résultats ne seraient pas comparables aux anciens. Relancez-la depuis le début.</translation>
    </message>
    <message>
        <source>This version has no such experiment.</source>
        <translation>Cette expérience n’existe pas dans cette version.</translation>
    </message>
    <message>
        <source>Open the project with the version that ran it.</source>
        <translation>Ouvrez le projet avec la version qui l’a lancée.</translation>
    </message>
    <message>
        <source>This would train more than %L1 models.</source>
        <translation>Cela entraînerait plus de %L1 modèles.</translation>
    </message>
    <message>
        <source>Try fewer values or fewer repeats.</source>
        <translation>Essayez moins de valeurs ou moins de répétitions.</translation>
    </message>
    <message>
        <source>%1 to train on, and %L2 others to test on</source>
        <translation>%1 pour l’entraînement, et %L2 autres pour le test</translation>
    </message>
    <message>
        <source>Missions by</source>
        <translation>Missions par</translation>
    </message>
    <message>
        <source>Forecast RMSE</source>
        <translation>RMSE de prévision</translation>
    </message>
    <message>
        <source>The gap is the root mean square distance from the curve to players&apos; expected performance. The fixed campaign is the best for a panel of other players, and the oracle knows each player&apos;s true skill.</source>
        <translation>L’écart est la distance quadratique moyenne entre la courbe et la performance attendue des joueurs. La campagne fixe est la meilleure pour un panel d’autres joueurs, et l’oracle connaît la vraie compétence de chacun.</translation>
    </message>
    <message>
        <source>Gap from the curve</source>
        <translation>Écart à la courbe</translation>
    </message>
    <message>
        <source>Gap by curve</source>
        <translation>Écart par courbe</translation>
    </message>
    <message>
        <source>Missions: do players follow the curve?</source>
        <translation>Missions&#xa0;: les joueurs suivent-ils la courbe&#xa0;?</translation>
    </message>
    <message>
        <source>The closed loop: simulated players play the missions that each skill model makes for them, beside random missions, a fixed campaign and an oracle.</source>
        <translation>La boucle fermée&#xa0;: des joueurs simulés jouent les missions que chaque modèle de compétences crée pour eux, face à des missions aléatoires, une campagne fixe et un oracle.</translation>
    </message>
    <message>
        <source>Learners</source>
        <translation>Apprenants</translation>
    </message>
    <message>
        <source>The kind of simulated player.</source>
        <translation>Le genre de joueur simulé.</translation>
    </message>
    <message>
        <source>Whether battles have levels.</source>
        <translation>Combats avec ou sans niveaux.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>The name of a curve, in place of the three reference curves.</source>
        <translation>Le nom d’une courbe, à la place des trois courbes de référence.</translation>
    </message>
    <message>
        <source>Training players</source>
        <translation>Joueurs d’entraînement</translation>
    </message>
    <message>
        <source>How many simulated players the models learn from.</source>
        <translation>Le nombre de joueurs simulés sur lesquels les modèles apprennent.</translation>
    </message>
    <message>
        <source>Test players</source>
        <translation>Joueurs de test</translation>
    </message>
    <message>
        <source>How many new players get missions.</source>
        <translation>Le nombre de nouveaux joueurs qui reçoivent des missions.</translation>
    </message>
    <message>
        <source>How many each plays after the tutorial.</source>
        <translation>Le nombre que chacun joue après le tutoriel.</translation>
    </message>
    <message>
        <source>Replays</source>
        <translation>Répétitions</translation>
    </message>
    <message>
        <source>How many replays of a mission give its expected performance.</source>
        <translation>Le nombre de fois où une mission est rejouée pour estimer sa performance attendue.</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Stories each</source>
        <translation>Histoires par lecteur</translation>
    </message>
    <message>
        <source>How many stories each simulated training reader reads.</source>
        <translation>Le nombre d’histoires que lit chaque lecteur simulé d’entraînement.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>How much of its parent&apos;s style label a story so far keeps.</source>
        <translation>La part de l’étiquette de style de son parent que garde un début d’histoire.</translation>
    </message>
    <message>
        <source>No backend in this experiment has such a setting.</source>
        <translation>Aucun moteur de cette expérience n’a ce réglage.</translation>
    </message>
    <message>
        <source>“plotloom backends” lists the settings.</source>
        <translation>«&#xa0;plotloom backends&#xa0;» liste les réglages.</translation>
    </message>
    <message>
        <source>The project has no play log to learn from.</source>
        <translation>Le projet n’a pas de journal de jeu pour l’apprentissage.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) (%L1 of them simulated)</source>
        <translation>
            <numerusform>%Ln joueur (simulé&#xa0;: %L1)</numerusform>
            <numerusform>%Ln joueurs (simulés&#xa0;: %L1)</numerusform>
        </translation>
    </message>
    <message>
        <source>Test readers</source>
        <translation>Lecteurs de test</translation>
    </message>
    <message>
        <source>How many simulated readers are tested.</source>
        <translation>Le nombre de lecteurs simulés testés.</translation>
    </message>
    <message>
        <source>Tastes</source>
        <translation>Goûts</translation>
    </message>
    <message>
        <source>Sparse readers like a few play styles, and dense ones all of them.</source>
        <translation>Les lecteurs «&#xa0;sparse&#xa0;» aiment quelques styles de jeu, les lecteurs «&#xa0;dense&#xa0;» les aiment tous.</translation>
    </message>
    <message>
        <source>Aim for</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>What is aimed for and scored: the ending, or the mean over the story.</source>
        <translation>Ce qui est visé et évalué&#xa0;: la fin, ou la moyenne sur l’histoire.</translation>
    </message>
    <message>
        <source>Training readers</source>
        <translation>Lecteurs d’entraînement</translation>
    </message>
    <message>
        <source>Simulated readers to train on. With 0 it is the project&apos;s ratings, or 120 simulated readers if it has none.</source>
        <translation>Les lecteurs simulés pour l’entraînement. Avec 0, ce sont les notes du projet, ou 120 lecteurs simulés s’il n’en a pas.</translation>
    </message>
    <message numerus="yes">
        <source>%1 to train on, and %Ln simulated reader(s) to test on</source>
        <translation>
            <numerusform>%1 pour l’entraînement, et %Ln lecteur simulé pour le test</numerusform>
            <numerusform>%1 pour l’entraînement, et %Ln lecteurs simulés pour le test</numerusform>
        </translation>
    </message>
    <message>
        <source>Stories read in each step</source>
        <translation>Histoires lues par étape</translation>
    </message>
    <message>
        <source>p-value</source>
        <translation>Valeur p</translation>
    </message>
    <message>
        <source>Accuracy is how often a step of personalised stories beat the random step beside it, with its 95% interval. Share is of the oracle&apos;s gain, and first share is the same after the first step alone. The t-test is one-tailed and paired by reader.</source>
        <translation>L’exactitude est la fréquence à laquelle une étape d’histoires personnalisées bat l’étape aléatoire voisine, avec son intervalle à 95&#xa0;%. La part se rapporte au gain de l’oracle, et la première part est la même après la seule première étape. Le test t est unilatéral et apparié par lecteur.</translation>
    </message>
    <message>
        <source>Mean rating</source>
        <translation>Note moyenne</translation>
    </message>
    <message>
        <source>Mean rating of personalised stories</source>
        <translation>Note moyenne des histoires personnalisées</translation>
    </message>
    <message>
        <source>Table 3: do simulated readers like their stories?</source>
        <translation>Tableau 3&#xa0;: les lecteurs simulés aiment-ils leurs histoires&#xa0;?</translation>
    </message>
    <message>
        <source>Simulated readers read random and personalised stories, chosen by each of the paper&apos;s six models and by the default one. It needs style labels.</source>
        <translation>Des lecteurs simulés lisent des histoires aléatoires et personnalisées, choisies par chacun des six modèles de l’article et par le modèle par défaut. Il faut des étiquettes de style.</translation>
    </message>
    <message>
        <source>Stories a step</source>
        <translation>Histoires par étape</translation>
    </message>
    <message>
        <source>How many stories each of the four steps has.</source>
        <translation>Le nombre d’histoires de chacune des quatre étapes.</translation>
    </message>
    <message>
        <source>Figure 5: how soon is a reader known?</source>
        <translation>Figure 5&#xa0;: en combien de temps connaît-on un lecteur&#xa0;?</translation>
    </message>
    <message>
        <source>The accuracy of Table 3, as simulated readers read more and more stories in each step. It needs style labels.</source>
        <translation>L’exactitude du tableau 3, à mesure que les lecteurs simulés lisent plus d’histoires par étape. Il faut des étiquettes de style.</translation>
    </message>
    <message>
        <source>Most stories a step</source>
        <translation>Histoires max. par étape</translation>
    </message>
    <message>
        <source>The study is run with steps of one story up to this many.</source>
        <translation>L’étude est menée avec des étapes allant d’une histoire à ce nombre.</translation>
    </message>
    <message>
        <source>Nobody has finished both a random and a personalised story in the blind study.</source>
        <translation>Personne n’a terminé à la fois une histoire aléatoire et une histoire personnalisée dans l’étude en aveugle.</translation>
    </message>
    <message>
        <source>Serve the project in study mode, and give its address to some readers.</source>
        <translation>Démarrez le serveur en mode étude, et donnez son adresse à quelques lecteurs.</translation>
    </message>
    <message>
        <source>recorded readings of %1</source>
        <translation>lectures enregistrées de %1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Returning</source>
        <translation>Habitués</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveaux</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>t</source>
        <translation>t</translation>
    </message>
    <message>
        <source>A story scores the rating of its ending. Accuracy is how often a step of personalised stories beat the random step beside it. The t-test is one-tailed and paired by reader; it needs two readers whose gains differ.</source>
        <translation>Le score d’une histoire est la note de sa fin. L’exactitude est la fréquence à laquelle une étape d’histoires personnalisées bat l’étape aléatoire voisine. Le test t est unilatéral et apparié par lecteur&#xa0;; il demande deux lecteurs dont les gains diffèrent.</translation>
    </message>
    <message>
        <source>Table 2: do people like their stories?</source>
        <translation>Tableau 2&#xa0;: les gens aiment-ils leurs histoires&#xa0;?</translation>
    </message>
    <message>
        <source>Random against personalised stories for new and returning readers, from the readings that the blind web study has recorded.</source>
        <translation>Histoires aléatoires et personnalisées, pour les nouveaux lecteurs et les habitués, d’après les lectures enregistrées par l’étude web en aveugle.</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>Avancement&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n cell(s) failed</source>
        <translation>
            <numerusform>%1, %n cellule en échec</numerusform>
            <numerusform>%1, %n cellules en échec</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no stored experiment.</source>
        <translation>Le projet n’a aucune expérience enregistrée.</translation>
    </message>
    <message>
        <source>Start one with “plotloom sweep” or “plotloom experiment run”.</source>
        <translation>Lancez-en une avec «&#xa0;plotloom sweep&#xa0;» ou «&#xa0;plotloom experiment run&#xa0;».</translation>
    </message>
    <message>
        <source>The project has no such experiment.</source>
        <translation>Cette expérience ne figure pas dans le projet.</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Settings not varied</source>
        <translation>Réglages fixes</translation>
    </message>
    <message>
        <source>Data: %1. Seed %2.</source>
        <translation>Données&#xa0;: %1. Graine %2.</translation>
    </message>
    <message>
        <source>Data: %1 (revision %2). Seed %3.</source>
        <translation>Données&#xa0;: %1 (révision %2). Graine %3.</translation>
    </message>
    <message>
        <source>The data have changed since this experiment was run.</source>
        <translation>Les données ont changé depuis l’exécution de cette expérience.</translation>
    </message>
    <message>
        <source>Run it again to take in all of them.</source>
        <translation>Relancez-la pour les prendre toutes en compte.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>To repeat it</source>
        <translation>Pour la reproduire</translation>
    </message>
    <message>
        <source>Hold out by</source>
        <translation>Réserver par</translation>
    </message>
    <message>
        <source>What is held out: random ratings or turns, whole players, or each player&apos;s later rows.</source>
        <translation>Ce qui est réservé au test&#xa0;: des notes ou des tours au hasard, des joueurs entiers, ou les dernières lignes de chaque joueur.</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Découpages</translation>
    </message>
    <message>
        <source>How many splits each cell is measured on.</source>
        <translation>Le nombre de découpages sur lesquels chaque cellule est mesurée.</translation>
    </message>
    <message>
        <source>Share held out</source>
        <translation>Part réservée</translation>
    </message>
    <message>
        <source>The share of ratings, of players, or of each player&apos;s rows.</source>
        <translation>La part des notes, des joueurs, ou des lignes de chaque joueur.</translation>
    </message>
    <message>
        <source>Share known</source>
        <translation>Part connue</translation>
    </message>
    <message>
        <source>In a split by player: the share of a held-out player&apos;s rows that they are folded in from.</source>
        <translation>Dans un découpage par joueur&#xa0;: la part des lignes d’un joueur réservé qui sert à l’intégrer.</translation>
    </message>
    <message>
        <source>This makes more than %L1 cells.</source>
        <translation>Cela fait plus de %L1 cellules.</translation>
    </message>
    <message>
        <source>Try fewer values.</source>
        <translation>Essayez moins de valeurs.</translation>
    </message>
    <message>
        <source>No backend in this sweep has such a setting.</source>
        <translation>Aucun moteur de ce balayage n’a ce réglage.</translation>
    </message>
    <message>
        <source>A sweep varies one or two different settings.</source>
        <translation>Un balayage fait varier un ou deux réglages différents.</translation>
    </message>
    <message>
        <source>Give each once, with all of its values.</source>
        <translation>Indiquez chacun une seule fois, avec toutes ses valeurs.</translation>
    </message>
    <message>
        <source>Training data (%)</source>
        <translation>Données d’entraînement (%)</translation>
    </message>
    <message>
        <source>The percentage of a split&apos;s training rows that the model learns from.</source>
        <translation>Le pourcentage des lignes d’entraînement d’un découpage sur lequel le modèle apprend.</translation>
    </message>
    <message>
        <source>Players trained on</source>
        <translation>Joueurs d’entraînement</translation>
    </message>
    <message>
        <source>How many players the model learns from.</source>
        <translation>Le nombre de joueurs sur lesquels le modèle apprend.</translation>
    </message>
    <message>
        <source>Which of the play log&apos;s measures, if not its first.</source>
        <translation>La mesure du journal de jeu, si ce n’est pas la première.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Each cell is trained on part of the data and measured on the rest.</source>
        <translation>Chaque cellule est entraînée sur une partie des données et mesurée sur le reste.</translation>
    </message>
    <message>
        <source>Table 1: how many player types?</source>
        <translation>Tableau 1&#xa0;: combien de types de joueurs&#xa0;?</translation>
    </message>
    <message>
        <source>The held-out error of NMF with 3 to 9 player types, and of pPCA, on ten random 90/10 splits of the project&apos;s ratings.</source>
        <translation>L’erreur sur données réservées de la NMF avec 3 à 9 types de joueurs, et de la pPCA, sur dix découpages aléatoires 90/10 des notes du projet.</translation>
    </message>
    <message>
        <source>The ranks of NMF to try, as a range or a list.</source>
        <translation>Les rangs de NMF à essayer, sous forme de plage ou de liste.</translation>
    </message>
    <message>
        <source>Figure 6: how many readers to train on?</source>
        <translation>Figure 6&#xa0;: combien de lecteurs pour l’entraînement&#xa0;?</translation>
    </message>
    <message>
        <source>The held-out error of pPCA, NMF and NMF with known types, as they are trained on more and more simulated readers. It needs style labels.</source>
        <translation>L’erreur sur données réservées de la pPCA, de la NMF et de la NMF à types connus, entraînées sur de plus en plus de lecteurs simulés. Il faut des étiquettes de style.</translation>
    </message>
    <message>
        <source>The numbers of readers to train on, as a range or a list.</source>
        <translation>Les nombres de lecteurs d’entraînement, sous forme de plage ou de liste.</translation>
    </message>
    <message numerus="yes">
        <source>%n random split(s), each holding out %1% of the data.</source>
        <translation>
            <numerusform>%n découpage aléatoire, réservant %1&#xa0;% des données.</numerusform>
            <numerusform>%n découpages aléatoires, réservant chacun %1&#xa0;% des données.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n random split(s), each holding out %1% of the players.</source>
        <translation>
            <numerusform>%n découpage aléatoire, réservant %1&#xa0;% des joueurs.</numerusform>
            <numerusform>%n découpages aléatoires, réservant chacun %1&#xa0;% des joueurs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n split(s) forward in time, each holding out the next %1% of every player&apos;s rows.</source>
        <translation>
            <numerusform>%n découpage chronologique, réservant les %1&#xa0;% suivants des lignes de chaque joueur.</numerusform>
            <numerusform>%n découpages chronologiques, réservant chacun les %1&#xa0;% suivants des lignes de chaque joueur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Baseline (the mean)</source>
        <translation>Référence (la moyenne)</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>%1 d’entraînement</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>%1, training</source>
        <translation>%1, entraînement</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Données réservées</translation>
    </message>
    <message>
        <source>This experiment is not a sweep.</source>
        <translation>Cette expérience n’est pas un balayage.</translation>
    </message>
    <message>
        <source>Name a sweep with --run.</source>
        <translation>Indiquez un balayage avec --run.</translation>
    </message>
    <message>
        <source>The sweep has no such cell.</source>
        <translation>Le balayage n’a pas cette cellule.</translation>
    </message>
    <message>
        <source>Give a row&apos;s number, from 1 to %1.</source>
        <translation>Indiquez un numéro de ligne, de 1 à %1.</translation>
    </message>
    <message>
        <source>“%1” and “%2” have the same mean RMSE.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» ont la même RMSE moyenne.</translation>
    </message>
    <message>
        <source>“%1” has a lower RMSE than “%2” by %3</source>
        <translation>La RMSE de «&#xa0;%1&#xa0;» est inférieure à celle de «&#xa0;%2&#xa0;» de %3</translation>
    </message>
    <message>
        <source>%1. The splits are too few or too alike for a test.</source>
        <translation>%1. Les découpages sont trop peu nombreux ou trop semblables pour un test.</translation>
    </message>
    <message>
        <source>%1 ± %2 (corrected paired t-test, t(%3) = %4, p %5). %6</source>
        <translation>%1 ± %2 (test t apparié corrigé, t(%3) = %4, p %5). %6</translation>
    </message>
    <message>
        <source>That is unlikely to be chance.</source>
        <translation>Ce n’est probablement pas dû au hasard.</translation>
    </message>
    <message>
        <source>That may be chance.</source>
        <translation>Cela peut être dû au hasard.</translation>
    </message>
    <message>
        <source>No cell has finished yet.</source>
        <translation>Aucune cellule n’est encore terminée.</translation>
    </message>
    <message>
        <source>Resume the sweep first.</source>
        <translation>Reprenez d’abord le balayage.</translation>
    </message>
    <message>
        <source>These two cells have no finished split in common.</source>
        <translation>Ces deux cellules n’ont aucun découpage terminé en commun.</translation>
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
        <translation>± donne l’intervalle à 95&#xa0;% de la moyenne sur les découpages.</translation>
    </message>
    <message>
        <source>Lowest RMSE: %1.</source>
        <translation>RMSE la plus basse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Training RMSE</source>
        <translation>RMSE d’entraînement</translation>
    </message>
    <message>
        <source>Rescued book</source>
        <translation>Livre récupéré</translation>
    </message>
    <message>
        <source>Rescued curve</source>
        <translation>Courbe récupérée</translation>
    </message>
    <message>
        <source>Rescued rows</source>
        <translation>Lignes récupérées</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has lost %n passage(s) that others link to: %2.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a perdu %n passage vers lequel d’autres mènent&#xa0;: %2.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a perdu %n passages vers lesquels d’autres mènent&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) of ratings or plays lost rows, and none of their rows is excluded any more.</source>
        <translation>
            <numerusform>%n ensemble de notes ou de tours joués a perdu des lignes, et plus aucune de ses lignes n’est exclue.</numerusform>
            <numerusform>%n ensembles de notes ou de tours joués ont perdu des lignes, et plus aucune de leurs lignes n’est exclue.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing of a project was found in this file.</source>
        <translation>Aucune trace de projet n’a été trouvée dans ce fichier.</translation>
    </message>
    <message>
        <source>Restore a backup.</source>
        <translation>Restaurez une sauvegarde.</translation>
    </message>
    <message>
        <source>The file has been replaced by another project, or by an older copy.</source>
        <translation>Le fichier a été remplacé par un autre projet, ou par une copie plus ancienne.</translation>
    </message>
    <message>
        <source>Open it again to work on what is there now.</source>
        <translation>Rouvrez-le pour travailler sur son contenu actuel.</translation>
    </message>
    <message>
        <source>Another program has changed the same thing.</source>
        <translation>Un autre programme a modifié la même chose.</translation>
    </message>
    <message>
        <source>Make the change again.</source>
        <translation>Refaites la modification.</translation>
    </message>
    <message>
        <source>%1: %2 A built-in one stands in.</source>
        <translation>%1&#xa0;: %2 Un moteur intégré le remplace.</translation>
    </message>
    <message>
        <source>Tutorial of %1</source>
        <translation>Tutoriel de %1</translation>
    </message>
    <message>
        <source>Mission %1 of %2</source>
        <translation>Mission %1 de %2</translation>
    </message>
    <message>
        <source>These curves leave the scale that performance is measured on: %1.</source>
        <translation>Ces courbes sortent de l’échelle de mesure de la performance&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Move their points onto it in the Missions workspace.</source>
        <translation>Ramenez-y leurs points dans l’espace Missions.</translation>
    </message>
    <message>
        <source>The project has no curve of this name.</source>
        <translation>Le projet n’a pas de courbe de ce nom.</translation>
    </message>
    <message>
        <source>There is no such file, and no curve of this name.</source>
        <translation>Il n’y a ni fichier ni courbe de ce nom.</translation>
    </message>
    <message>
        <source>Give a CSV file or one of: %1.</source>
        <translation>Indiquez un fichier CSV, ou au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file holds several curves: %1.</source>
        <translation>Le fichier contient plusieurs courbes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Add them with “plotloom curve import”, then give the name of one.</source>
        <translation>Ajoutez-les avec «&#xa0;plotloom curve import&#xa0;», puis indiquez le nom de l’une d’elles.</translation>
    </message>
    <message>
        <source>Add curve</source>
        <translation>Ajouter une courbe</translation>
    </message>
    <message>
        <source>Added the curve “%1”.</source>
        <translation>La courbe «&#xa0;%1&#xa0;» a été ajoutée.</translation>
    </message>
    <message>
        <source>Another curve has this name.</source>
        <translation>Une autre courbe porte ce nom.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Rename curve</source>
        <translation>Renommer la courbe</translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Deleted the curve “%1”.</source>
        <translation>La courbe «&#xa0;%1&#xa0;» a été supprimée.</translation>
    </message>
    <message>
        <source>Import curves</source>
        <translation>Importer des courbes</translation>
    </message>
    <message>
        <source>Imported the curve “%1”.</source>
        <translation>La courbe «&#xa0;%1&#xa0;» a été importée.</translation>
    </message>
    <message>
        <source>Imported these curves: %1.</source>
        <translation>Ces courbes ont été importées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These values are shares of a player&apos;s reach, from 0 to 1, and a curve table has no place to say so.</source>
        <translation>Ces valeurs sont des parts de la portée d’un joueur, de 0 à 1, ce qu’une table de courbes ne permet pas d’indiquer.</translation>
    </message>
    <message>
        <source>Edit domain</source>
        <translation>Modifier le domaine</translation>
    </message>
    <message>
        <source>Set domain</source>
        <translation>Définir le domaine</translation>
    </message>
    <message>
        <source>The mission domain is now “%1”.</source>
        <translation>Le domaine de missions est maintenant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The project has no mission domain.</source>
        <translation>Le projet n’a pas de domaine de missions.</translation>
    </message>
    <message>
        <source>Start one from its play log with “plotloom domain start PROJECT”, or add one with “plotloom domain import PROJECT %1”.</source>
        <translation>Créez-en un à partir de son journal de jeu avec «&#xa0;plotloom domain start PROJECT&#xa0;», ou ajoutez-en un avec «&#xa0;plotloom domain import PROJECT %1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no such file, and no built-in domain of this name.</source>
        <translation>Il n’y a ni fichier ni domaine intégré de ce nom.</translation>
    </message>
    <message>
        <source>Give a YAML file or one of: %1.</source>
        <translation>Indiquez un fichier YAML, ou au choix&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Started a domain with the log&apos;s %Ln task(s), scored from %1 to %2.</source>
        <translation>
            <numerusform>Domaine créé avec %Ln tâche du journal, et des scores de %1 à %2.</numerusform>
            <numerusform>Domaine créé avec les %Ln tâches du journal, et des scores de %1 à %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project already has a player of this name.</source>
        <translation>Le projet a déjà un joueur de ce nom.</translation>
    </message>
    <message>
        <source>Remove the earlier simulated players first.</source>
        <translation>Retirez d’abord les anciens joueurs simulés.</translation>
    </message>
    <message>
        <source>Simulate players</source>
        <translation>Simuler des joueurs</translation>
    </message>
    <message numerus="yes">
        <source>Added the turns of %Ln simulated player(s).</source>
        <translation>
            <numerusform>Les tours de %Ln joueur simulé ont été ajoutés.</numerusform>
            <numerusform>Les tours de %Ln joueurs simulés ont été ajoutés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a play log with these tasks and train again: %1.</source>
        <translation>Importez un journal de jeu contenant ces tâches, puis réentraînez&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The skill model has seen none of this domain&apos;s tasks.</source>
        <translation>Le modèle de compétences n’a vu aucune des tâches de ce domaine.</translation>
    </message>
    <message>
        <source>The forecast rests on too few turns to be trusted.</source>
        <translation>La prévision repose sur trop peu de tours pour être fiable.</translation>
    </message>
    <message>
        <source>Play or import more, and train again.</source>
        <translation>Jouez-en ou importez-en davantage, puis réentraînez.</translation>
    </message>
    <message>
        <source>The skill model takes tasks that it has not seen for average ones.</source>
        <translation>Le modèle de compétences tient pour moyennes les tâches qu’il n’a pas vues.</translation>
    </message>
    <message>
        <source>For %1, along the curve “%2”, in the domain “%3”. Model “%4” (%5), seed %6. The forecast lies %7 from the curve.</source>
        <translation>Pour %1, selon la courbe «&#xa0;%2&#xa0;», dans le domaine «&#xa0;%3&#xa0;». Modèle «&#xa0;%4&#xa0;» (%5), graine %6. La prévision est à %7 de la courbe.</translation>
    </message>
    <message>
        <source>a new player</source>
        <translation>un nouveau joueur</translation>
    </message>
    <message>
        <source>The domain no longer has all that your earlier mission named, so this is a new one.</source>
        <translation>Le domaine n’a plus tout ce que votre mission précédente nommait&#xa0;; celle-ci est donc nouvelle.</translation>
    </message>
    <message>
        <source>%1 scored %2</source>
        <translation>%1 a obtenu %2</translation>
    </message>
    <message>
        <source>%1: forecast %2</source>
        <translation>%1&#xa0;: prévision %2</translation>
    </message>
    <message>
        <source> (90% interval %1 to %2)</source>
        <translation> (intervalle à 90&#xa0;% de %1 à %2)</translation>
    </message>
    <message>
        <source>, target %1</source>
        <translation>, cible %1</translation>
    </message>
    <message>
        <source>Generation of the search</source>
        <translation>Génération de la recherche</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Simulated players are scored on the domain&apos;s own measure only.</source>
        <translation>Les joueurs simulés ne sont évalués que sur la mesure propre au domaine.</translation>
    </message>
    <message>
        <source>Choose a curve of that measure.</source>
        <translation>Choisissez une courbe de cette mesure.</translation>
    </message>
    <message>
        <source>The mission has no challenge to play.</source>
        <translation>La mission n’a aucun défi à jouer.</translation>
    </message>
    <message>
        <source>These players are simulated from the skill model: each carries on from a logged player, drawn at random. They show how far players differ and how much luck there is, but not where the model is wrong.</source>
        <translation>Ces joueurs sont simulés d’après le modèle de compétences&#xa0;: chacun prolonge un joueur du journal, tiré au hasard. Ils montrent à quel point les joueurs diffèrent et quelle est la part de chance, mais pas où le modèle se trompe.</translation>
    </message>
    <message>
        <source>These players are simulated learners of the battle game, whose knowledge grows and fades gradually.</source>
        <translation>Ces joueurs sont des apprenants simulés du jeu de combat, dont les connaissances croissent et s’estompent progressivement.</translation>
    </message>
    <message>
        <source>These players are simulated learners of the battle game, who either know an answer or do not.</source>
        <translation>Ces joueurs sont des apprenants simulés du jeu de combat, qui connaissent une réponse ou l’ignorent.</translation>
    </message>
    <message>
        <source>Each has played the tutorial. They owe nothing to the skill model, so they can show where it is wrong.</source>
        <translation>Chacun a joué le tutoriel. Ils ne doivent rien au modèle de compétences et peuvent donc montrer où il se trompe.</translation>
    </message>
    <message>
        <source>challenge %1 of mission %2</source>
        <translation>défi %1 de la mission %2</translation>
    </message>
    <message>
        <source>challenge %1</source>
        <translation>défi %1</translation>
    </message>
    <message numerus="yes">
        <source>Of %Ln player(s), half scored within %1 of the curve and nine in ten within %2, luck included. Their mean is furthest off at %3: %4 for a target of %5.</source>
        <translation>
            <numerusform>Sur %Ln joueur, la moitié des scores sont à moins de %1 de la courbe et neuf sur dix à moins de %2, chance comprise. La moyenne s’en écarte le plus au %3&#xa0;: %4 pour une cible de %5.</numerusform>
            <numerusform>Sur %Ln joueurs, la moitié sont à moins de %1 de la courbe et neuf sur dix à moins de %2, chance comprise. Leur moyenne s’en écarte le plus au %3&#xa0;: %4 pour une cible de %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Mean score, and 8 players in 10</source>
        <translation>Score moyen, et 8 joueurs sur 10</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>Prévision</translation>
    </message>
    <message>
        <source>Mission %1, challenge %2</source>
        <translation>Mission %1, défi %2</translation>
    </message>
    <message>
        <source>How the players did</source>
        <translation>Résultats des joueurs</translation>
    </message>
    <message>
        <source>Challenge, in the order played</source>
        <translation>Défi, dans l’ordre de jeu</translation>
    </message>
    <message>
        <source>How near each stayed to the curve</source>
        <translation>Proximité de chacun à la courbe</translation>
    </message>
    <message>
        <source>Distance from the curve</source>
        <translation>Distance à la courbe</translation>
    </message>
    <message>
        <source>Players within it (%)</source>
        <translation>Joueurs en deçà (%)</translation>
    </message>
    <message>
        <source>Challenge by challenge</source>
        <translation>Défi par défi</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Défi</translation>
    </message>
    <message>
        <source>10th percentile</source>
        <translation>10e centile</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>90th percentile</source>
        <translation>90e centile</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>Save mission</source>
        <translation>Enregistrer la mission</translation>
    </message>
    <message>
        <source>Saved the mission “%1”.</source>
        <translation>La mission «&#xa0;%1&#xa0;» a été enregistrée.</translation>
    </message>
    <message>
        <source>The project has no saved mission of this name.</source>
        <translation>Le projet n’a pas de mission enregistrée de ce nom.</translation>
    </message>
    <message>
        <source>Save one with: plotloom missions save</source>
        <translation>Enregistrez-en une avec&#xa0;: plotloom missions save</translation>
    </message>
    <message>
        <source>The saved mission has no curve.</source>
        <translation>La mission enregistrée n’a pas de courbe.</translation>
    </message>
    <message>
        <source>Delete it, and save another.</source>
        <translation>Supprimez-la et enregistrez-en une autre.</translation>
    </message>
    <message>
        <source>Deleted the mission “%1”.</source>
        <translation>La mission «&#xa0;%1&#xa0;» a été supprimée.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>No backend in this study has such a setting.</source>
        <translation>Aucun moteur de cette étude n’a ce réglage.</translation>
    </message>
    <message>
        <source>The project has no game to simulate and too few turns to hold any out.</source>
        <translation>Le projet n’a pas de jeu à simuler, et trop peu de tours pour en réserver.</translation>
    </message>
    <message>
        <source>Import a play log, or add a game with: plotloom domain import PROJECT %1</source>
        <translation>Importez un journal de jeu, ou ajoutez un jeu avec&#xa0;: plotloom domain import PROJECT %1</translation>
    </message>
    <message>
        <source>The stored model cannot be read.</source>
        <translation>Le modèle enregistré est illisible.</translation>
    </message>
    <message>
        <source>Train it again.</source>
        <translation>Réentraînez-le.</translation>
    </message>
    <message>
        <source>This model needs the backend “%1”, which is not available here. The project keeps the model.</source>
        <translation>Ce modèle a besoin du moteur «&#xa0;%1&#xa0;», qui n’est pas disponible ici. Le projet conserve le modèle.</translation>
    </message>
    <message>
        <source>Add the backend under Plugins or with “plotloom backends add”, or train another model.</source>
        <translation>Ajoutez le moteur dans Extensions ou avec «&#xa0;plotloom backends add&#xa0;», ou entraînez un autre modèle.</translation>
    </message>
    <message>
        <source>The model has no such type.</source>
        <translation>Le modèle n’a pas ce type.</translation>
    </message>
    <message>
        <source>Give a number from 1 to %1.</source>
        <translation>Indiquez un nombre de 1 à %1.</translation>
    </message>
    <message>
        <source>Type %1 is called “%2”.</source>
        <translation>Le type %1 s’appelle «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Name player type</source>
        <translation>Nommer le type de joueur</translation>
    </message>
    <message>
        <source>This model&apos;s method finds the types itself.</source>
        <translation>La méthode de ce modèle trouve les types elle-même.</translation>
    </message>
    <message>
        <source>Train it again with other settings.</source>
        <translation>Réentraînez-le avec d’autres réglages.</translation>
    </message>
    <message numerus="yes">
        <source>Players are sorted into %n type(s).</source>
        <translation>
            <numerusform>Les joueurs sont répartis en %n type.</numerusform>
            <numerusform>Les joueurs sont répartis en %n types.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the number of types</source>
        <translation>Changer le nombre de types</translation>
    </message>
    <message>
        <source>This model does not forecast the measure “%1”.</source>
        <translation>Ce modèle ne prévoit pas la mesure «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Train a model on that measure, and leave the choice of model open.</source>
        <translation>Entraînez un modèle sur cette mesure, et laissez libre le choix du modèle.</translation>
    </message>
    <message>
        <source>Trained “%1” on %2.</source>
        <translation>«&#xa0;%1&#xa0;» a été entraîné sur %2.</translation>
    </message>
    <message>
        <source>Story model</source>
        <translation>Modèle d’histoires</translation>
    </message>
    <message>
        <source>Skill model</source>
        <translation>Modèle de compétences</translation>
    </message>
    <message>
        <source>Train model</source>
        <translation>Entraîner un modèle</translation>
    </message>
    <message>
        <source>The data have changed since this model was trained.</source>
        <translation>Les données ont changé depuis l’entraînement de ce modèle.</translation>
    </message>
    <message>
        <source>Train again to learn from all of them.</source>
        <translation>Réentraînez-le pour les prendre toutes en compte.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Retirer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n simulated player(s)</source>
        <translation>
            <numerusform>%1 de %n joueur simulé</numerusform>
            <numerusform>%1 de %n joueurs simulés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 from %n player(s)</source>
        <translation>
            <numerusform>%1 de %n joueur</numerusform>
            <numerusform>%1 de %n joueurs</numerusform>
        </translation>
    </message>
    <message>
        <source>story model by %1, seed %2</source>
        <translation>modèle d’histoires par %1, graine %2</translation>
    </message>
    <message>
        <source>skill model by %1, seed %2</source>
        <translation>modèle de compétences par %1, graine %2</translation>
    </message>
    <message>
        <source>Books</source>
        <translation>Livres</translation>
    </message>
    <message>
        <source>Play logs</source>
        <translation>Journaux de jeu</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modèles</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>the game that missions are made for</source>
        <translation>le jeu pour lequel les missions sont créées</translation>
    </message>
    <message>
        <source>Saved missions</source>
        <translation>Missions enregistrées</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>graine %1</translation>
    </message>
    <message>
        <source>“%1” holds ratings of this book.</source>
        <translation>«&#xa0;%1&#xa0;» contient des notes de ce livre.</translation>
    </message>
    <message>
        <source>Remove those ratings from the project tree first.</source>
        <translation>Retirez d’abord ces notes de l’arborescence du projet.</translation>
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
            <numerusform>%n lien</numerusform>
            <numerusform>%n liens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1; %Ln row(s) excluded</source>
        <translation>
            <numerusform>%1&#xa0;; %Ln ligne exclue</numerusform>
            <numerusform>%1&#xa0;; %Ln lignes exclues</numerusform>
        </translation>
    </message>
    <message>
        <source>The project holds nothing on this player, so the prediction is the population&apos;s.</source>
        <translation>Le projet ne sait rien de ce joueur&#xa0;; la prédiction est donc celle de la population.</translation>
    </message>
    <message>
        <source>The project has no book.</source>
        <translation>Le projet n’a pas de livre.</translation>
    </message>
    <message>
        <source>The project has several books.</source>
        <translation>Le projet a plusieurs livres.</translation>
    </message>
    <message>
        <source>The project has no such book.</source>
        <translation>Ce livre ne figure pas dans le projet.</translation>
    </message>
    <message>
        <source>Name one of these with --book: %1.</source>
        <translation>Indiquez l’un de ceux-ci avec --book&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The project has no story model yet.</source>
        <translation>Le projet n’a pas encore de modèle d’histoires.</translation>
    </message>
    <message>
        <source>The project has no skill model yet.</source>
        <translation>Le projet n’a pas encore de modèle de compétences.</translation>
    </message>
    <message>
        <source>Train one with: plotloom train PROJECT %1</source>
        <translation>Entraînez-en un avec&#xa0;: plotloom train PROJECT %1</translation>
    </message>
    <message>
        <source>You will read short stories, one piece at a time, and say after each piece how much you like the story so far.

The stories that you are told, your ratings and the time of this consent are kept under a random id. They are used to learn which stories suit which readers. You are not asked for your name.

Taking part is voluntary. You can stop at any time, and delete your ratings at the foot of the page.</source>
        <translation>Vous allez lire de courtes histoires, un extrait à la fois, et dire après chaque extrait à quel point l’histoire vous plaît jusque-là.

Les histoires qui vous sont racontées, vos notes et la date et l’heure de ce consentement sont conservées sous un identifiant aléatoire. Elles servent à apprendre quelles histoires conviennent à quels lecteurs. Votre nom ne vous est pas demandé.

La participation est volontaire. Vous pouvez arrêter à tout moment, et supprimer vos notes au bas de la page.</translation>
    </message>
    <message>
        <source>Change the consent text</source>
        <translation>Modifier le texte de consentement</translation>
    </message>
    <message>
        <source>Give the names of passages as they were told, or begin another story.</source>
        <translation>Indiquez les noms des passages tels qu’ils ont été racontés, ou commencez une autre histoire.</translation>
    </message>
    <message>
        <source>%1 is not on the project&apos;s scale.</source>
        <translation>%1 n’est pas dans l’échelle du projet.</translation>
    </message>
    <message>
        <source>No story of this book begins in this way and reaches an ending.</source>
        <translation>Aucune histoire de ce livre commençant ainsi n’atteint une fin.</translation>
    </message>
    <message>
        <source>Give every passage told so far, from the start, or begin another story.</source>
        <translation>Indiquez tous les passages racontés depuis le début, ou commencez une autre histoire.</translation>
    </message>
    <message>
        <source>This story has ended.</source>
        <translation>Cette histoire est terminée.</translation>
    </message>
    <message>
        <source>Leave out the path to begin another.</source>
        <translation>Omettez le chemin (path) pour en commencer une autre.</translation>
    </message>
    <message>
        <source>A rating is of a story so far, and this one is empty.</source>
        <translation>Une note porte sur un début d’histoire, et celui-ci est vide.</translation>
    </message>
    <message>
        <source>Give every passage told so far, from the start.</source>
        <translation>Indiquez tous les passages racontés depuis le début.</translation>
    </message>
    <message>
        <source>A person&apos;s data are not stored under a simulated player.</source>
        <translation>Les données d’une personne ne s’enregistrent pas sous un joueur simulé.</translation>
    </message>
    <message>
        <source>An earlier post of this player had this id and other contents.</source>
        <translation>Un envoi précédent de ce joueur avait cet identifiant et un autre contenu.</translation>
    </message>
    <message>
        <source>Give each post a new id, and repeat an id only to retry its post.</source>
        <translation>Donnez un nouvel identifiant à chaque envoi, et ne le répétez que pour retenter cet envoi.</translation>
    </message>
    <message>
        <source>This is not one of the ratings on offer.</source>
        <translation>Cette note ne fait pas partie de celles proposées.</translation>
    </message>
    <message>
        <source>This is not the part of the story that waits for a rating.</source>
        <translation>Ce n’est pas la partie de l’histoire qui attend une note.</translation>
    </message>
    <message>
        <source>The model could not be trained again, and stays as it was.</source>
        <translation>Le modèle n’a pas pu être réentraîné et reste inchangé.</translation>
    </message>
    <message>
        <source>Trained again on the latest data.</source>
        <translation>Réentraîné sur les dernières données.</translation>
    </message>
    <message>
        <source>Served on %1</source>
        <translation>Recueilli le %1</translation>
    </message>
    <message>
        <source>This is not a Plotloom project.</source>
        <translation>Ce n’est pas un projet Plotloom.</translation>
    </message>
    <message>
        <source>Give a .plotloom file. Books and tables are imported into a project.</source>
        <translation>Indiquez un fichier .plotloom. Les livres et les tableaux s’importent dans un projet.</translation>
    </message>
    <message>
        <source>The project is damaged: %1.</source>
        <translation>Le projet est endommagé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Restore a backup, or rescue what is left. Both are in the File menu, and are the commands “backups” and “rescue”.</source>
        <translation>Restaurez une sauvegarde, ou récupérez ce qui reste, depuis le menu Fichier ou avec les commandes «&#xa0;backups&#xa0;» et «&#xa0;rescue&#xa0;».</translation>
    </message>
    <message>
        <source>Another program is changing the project: %1.</source>
        <translation>Un autre programme modifie le projet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Let it finish, then open the project again.</source>
        <translation>Laissez-le terminer, puis rouvrez le projet.</translation>
    </message>
    <message>
        <source>The disk is full, so the project was left as it was.</source>
        <translation>Le disque est plein&#xa0;; le projet est donc resté inchangé.</translation>
    </message>
    <message>
        <source>Make room, or put the project on another disk.</source>
        <translation>Libérez de la place, ou mettez le projet sur un autre disque.</translation>
    </message>
    <message>
        <source>The project or its folder is read-only, so it was left as it was.</source>
        <translation>Le projet ou son dossier est en lecture seule&#xa0;; il est donc resté inchangé.</translation>
    </message>
    <message>
        <source>Allow writing to both, or work on a copy in another folder.</source>
        <translation>Autorisez l’écriture dans les deux, ou travaillez sur une copie dans un autre dossier.</translation>
    </message>
    <message>
        <source>The project cannot be opened or written: %1.</source>
        <translation>Impossible d’ouvrir ou d’écrire le projet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>its table “%1” does not fit the others</source>
        <translation>sa table «&#xa0;%1&#xa0;» ne concorde pas avec les autres</translation>
    </message>
    <message>
        <source>The project has format %1, and this Plotloom reads up to format %2.</source>
        <translation>Le projet est au format %1, et ce Plotloom ne lit que jusqu’au format %2.</translation>
    </message>
    <message>
        <source>Update Plotloom. The file was not changed.</source>
        <translation>Mettez Plotloom à jour. Le fichier n’a pas été modifié.</translation>
    </message>
    <message>
        <source>There is no such project.</source>
        <translation>Ce projet n’existe pas.</translation>
    </message>
    <message>
        <source>Check the name and the folder, or create a new project.</source>
        <translation>Vérifiez le nom et le dossier, ou créez un nouveau projet.</translation>
    </message>
    <message>
        <source>The project has an older format.</source>
        <translation>Le projet est dans un format plus ancien.</translation>
    </message>
    <message>
        <source>Open it again, which brings it up to date.</source>
        <translation>Rouvrez-le pour le mettre à jour.</translation>
    </message>
    <message>
        <source>Choose another name, or remove that file first.</source>
        <translation>Choisissez un autre nom, ou supprimez d’abord ce fichier.</translation>
    </message>
    <message>
        <source>The file cannot be copied for the rescue.</source>
        <translation>Impossible de copier le fichier pour la récupération.</translation>
    </message>
    <message>
        <source>Check its name, and that the folder for temporary files has room.</source>
        <translation>Vérifiez son nom, et qu’il reste de la place dans le dossier des fichiers temporaires.</translation>
    </message>
    <message numerus="yes">
        <source>Stories no longer go by %1, which affects %Ln rating(s).</source>
        <translation>
            <numerusform>Les histoires ne passent plus par %1, ce qui touche %Ln note.</numerusform>
            <numerusform>Les histoires ne passent plus par %1, ce qui touche %Ln notes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ratings are kept, and models still learn from them. Undo restores the way.</source>
        <translation>Les notes sont conservées, et les modèles en tiennent toujours compte. Annuler rétablit le chemin.</translation>
    </message>
    <message>
        <source>Settings belong to a backend.</source>
        <translation>Les réglages appartiennent à un moteur.</translation>
    </message>
    <message>
        <source>Name it with --backend.</source>
        <translation>Indiquez-le avec --backend.</translation>
    </message>
    <message>
        <source>The model has seen no ratings of this book, so it cannot tell its stories apart.</source>
        <translation>Le modèle n’a vu aucune note de ce livre&#xa0;; il ne peut donc pas en distinguer les histoires.</translation>
    </message>
    <message>
        <source>Import ratings of it and train again.</source>
        <translation>Importez des notes de ce livre, puis réentraînez.</translation>
    </message>
    <message>
        <source>This book is passed over: none of its stories ends within the limits.</source>
        <translation>Ce livre est écarté&#xa0;: aucune de ses histoires ne se termine dans les limites.</translation>
    </message>
    <message>
        <source>Check its links, conditions and tags, or allow other lengths.</source>
        <translation>Vérifiez ses liens, conditions et mots-clés, ou autorisez d’autres longueurs.</translation>
    </message>
    <message>
        <source>Front matter</source>
        <translation>Pages liminaires</translation>
    </message>
    <message>
        <source>Back matter</source>
        <translation>Annexes</translation>
    </message>
    <message>
        <source>Headers and footers</source>
        <translation>En-têtes et pieds de page</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, page %2</translation>
    </message>
    <message>
        <source>It was taken as the start of passage %1.</source>
        <translation>Cela a été pris pour le début du passage %1.</translation>
    </message>
    <message>
        <source>It was not taken as the start of passage %1.</source>
        <translation>Cela n’a pas été pris pour le début du passage %1.</translation>
    </message>
    <message>
        <source>It was taken as a link to %1.</source>
        <translation>Cela a été pris pour un lien vers %1.</translation>
    </message>
    <message>
        <source>It was not taken as a link to %1.</source>
        <translation>Cela n’a pas été pris pour un lien vers %1.</translation>
    </message>
    <message>
        <source>The heading %1 is out of order.</source>
        <translation>Le titre %1 n’est pas dans l’ordre.</translation>
    </message>
    <message>
        <source>The heading %1 stands where %2 should be.</source>
        <translation>Le titre %1 se trouve là où devrait être %2.</translation>
    </message>
    <message>
        <source>Another heading also has the number %1.</source>
        <translation>Un autre titre porte aussi le numéro %1.</translation>
    </message>
    <message>
        <source>%1 fits the sequence, but does not look like the other headings.</source>
        <translation>%1 s’inscrit dans la suite, mais ne ressemble pas aux autres titres.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Début</translation>
    </message>
    <message>
        <source>The book has no page or anchor “%1”.</source>
        <translation>Le livre n’a pas de page ou d’ancre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The heading %1 is missing, and its section seems to start here.</source>
        <translation>Le titre %1 manque, et sa section semble commencer ici.</translation>
    </message>
    <message>
        <source>The heading %1 seems to have slipped into the text.</source>
        <translation>Le titre %1 semble avoir glissé dans le texte.</translation>
    </message>
    <message>
        <source>The book has no section %1.</source>
        <translation>Le livre n’a pas de section %1.</translation>
    </message>
    <message>
        <source>There is no list named %1.</source>
        <translation>Aucune liste ne s’appelle %1.</translation>
    </message>
    <message>
        <source>These sections have no reference to them, so their numbers are pinned: %1.</source>
        <translation>Aucun renvoi ne mène à ces sections&#xa0;; leurs numéros sont donc figés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>If readers work these numbers out, add a choice that leads to each.</source>
        <translation>Si les lecteurs doivent calculer ces numéros, ajoutez un choix qui mène à chacun.</translation>
    </message>
    <message>
        <source>The %1 in “…%2…” may or may not be a reference.</source>
        <translation>Le %1 dans «&#xa0;…%2…&#xa0;» est peut-être un renvoi.</translation>
    </message>
    <message>
        <source>This is an RTF document, which cannot be imported.</source>
        <translation>C’est un document RTF, qui ne peut pas être importé.</translation>
    </message>
    <message>
        <source>Save it as DOCX or as plain text.</source>
        <translation>Enregistrez-le en DOCX ou en texte brut.</translation>
    </message>
    <message>
        <source>This is source code or data, not a book.</source>
        <translation>C’est du code source ou des données, pas un livre.</translation>
    </message>
    <message>
        <source>Choose the file that holds the story.</source>
        <translation>Choisissez le fichier qui contient l’histoire.</translation>
    </message>
    <message>
        <source>This is a table, such as a CSV file, not a book.</source>
        <translation>C’est un tableau, tel qu’un fichier CSV, pas un livre.</translation>
    </message>
    <message>
        <source>Import it as ratings or as plays, or choose the file that holds the story.</source>
        <translation>Importez-le comme notes ou comme journal de jeu, ou choisissez le fichier qui contient l’histoire.</translation>
    </message>
    <message>
        <source>This page has no sections of its own, but links to other files.</source>
        <translation>Cette page n’a pas de sections, mais des liens vers d’autres fichiers.</translation>
    </message>
    <message>
        <source>Import the folder or a zip that holds all the pages.</source>
        <translation>Importez le dossier, ou un zip contenant toutes les pages.</translation>
    </message>
    <message>
        <source>The text has numbered parts, but no sections that refer to each other.</source>
        <translation>Le texte a des parties numérotées, mais pas de sections qui renvoient les unes aux autres.</translation>
    </message>
    <message>
        <source>Write references such as “turn to 12”, or give the book&apos;s own wording in the setting “phrases”.</source>
        <translation>Écrivez des renvois comme «&#xa0;rendez-vous au 12&#xa0;», ou indiquez la formule propre au livre dans le réglage «&#xa0;phrases&#xa0;».</translation>
    </message>
    <message>
        <source>The text has no sections: neither numbered ones, nor any that hyperlinks lead to.</source>
        <translation>Le texte n’a pas de sections&#xa0;: ni numérotées, ni visées par des hyperliens.</translation>
    </message>
    <message>
        <source>Put each section&apos;s number on a line of its own, and write references such as “turn to 12”.</source>
        <translation>Mettez le numéro de chaque section seul sur sa ligne, et écrivez des renvois comme «&#xa0;rendez-vous au 12&#xa0;».</translation>
    </message>
    <message>
        <source>A passage already starts here.</source>
        <translation>Un passage commence déjà ici.</translation>
    </message>
    <message>
        <source>Choose other text, or merge that passage first.</source>
        <translation>Choisissez un autre texte, ou fusionnez d’abord ce passage.</translation>
    </message>
    <message>
        <source>This is the only passage.</source>
        <translation>C’est le seul passage.</translation>
    </message>
    <message>
        <source>Start another one first, or cancel the import.</source>
        <translation>Commencez-en d’abord un autre, ou annulez l’import.</translation>
    </message>
    <message>
        <source>Another passage is already named “%1”.</source>
        <translation>Un autre passage s’appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no passage before this one.</source>
        <translation>Aucun passage ne précède celui-ci.</translation>
    </message>
    <message>
        <source>Click in the later of the two passages.</source>
        <translation>Cliquez dans le second des deux passages.</translation>
    </message>
    <message>
        <source>No text is selected.</source>
        <translation>Aucun texte n’est sélectionné.</translation>
    </message>
    <message>
        <source>Select the number or the words that should lead somewhere.</source>
        <translation>Sélectionnez le numéro ou les mots qui doivent mener quelque part.</translation>
    </message>
    <message>
        <source>There is no link here.</source>
        <translation>Il n’y a pas de lien ici.</translation>
    </message>
    <message>
        <source>Click on an underlined number first.</source>
        <translation>Cliquez d’abord sur un numéro souligné.</translation>
    </message>
    <message>
        <source>The book may or may not start at %1.</source>
        <translation>Il n’est pas sûr que le livre commence à %1.</translation>
    </message>
    <message>
        <source>The book has no first passage.</source>
        <translation>Le livre n’a pas de premier passage.</translation>
    </message>
    <message>
        <source>Select a passage in the studio and tick “Stories start here”.</source>
        <translation>Sélectionnez un passage dans le studio et cochez «&#xa0;Début des histoires&#xa0;».</translation>
    </message>
    <message>
        <source>A choice leads to “%1”, which does not exist.</source>
        <translation>Un choix mène à «&#xa0;%1&#xa0;», qui n’existe pas.</translation>
    </message>
    <message>
        <source>Create that passage or change the link.</source>
        <translation>Créez ce passage ou modifiez le lien.</translation>
    </message>
    <message>
        <source>No story reaches this passage.</source>
        <translation>Aucune histoire n’atteint ce passage.</translation>
    </message>
    <message>
        <source>Link to it from a passage that readers see.</source>
        <translation>Ajoutez un lien vers lui depuis un passage que voient les lecteurs.</translation>
    </message>
    <message>
        <source>No ending can be reached from here.</source>
        <translation>Aucune fin n’est accessible d’ici.</translation>
    </message>
    <message>
        <source>Stories go on by an ending’s choices. Remove them for stories to stop here.</source>
        <translation>Les histoires continuent par les choix d’une fin. Supprimez-les pour qu’elles s’arrêtent ici.</translation>
    </message>
    <message>
        <source>Add a choice that leads towards an ending.</source>
        <translation>Ajoutez un choix qui mène vers une fin.</translation>
    </message>
    <message>
        <source>Stories stop here, but it is not marked as an ending.</source>
        <translation>Les histoires s’arrêtent ici, mais ce passage n’est pas marqué comme fin.</translation>
    </message>
    <message>
        <source>Mark it as an ending or add a choice.</source>
        <translation>Marquez-le comme fin ou ajoutez un choix.</translation>
    </message>
    <message>
        <source>This passage leads back to itself.</source>
        <translation>Ce passage ramène à lui-même.</translation>
    </message>
    <message>
        <source>Links form a loop among %L1 passages: %2.</source>
        <translation>Des liens forment une boucle entre %L1 passages&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Nothing, if readers are meant to come back.</source>
        <translation>Rien, si les lecteurs sont censés y revenir.</translation>
    </message>
    <message>
        <source>In the effects: %1</source>
        <translation>Dans les effets&#xa0;: %1</translation>
    </message>
    <message>
        <source>In the condition of “%1”: %2</source>
        <translation>Dans la condition de «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>No choice depends on the variable “%1”.</source>
        <translation>Aucun choix ne dépend de la variable «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Use it in a condition, or remove it.</source>
        <translation>Utilisez-la dans une condition, ou supprimez-la.</translation>
    </message>
    <message>
        <source>Conditions keep every reader from this passage.</source>
        <translation>Des conditions empêchent tous les lecteurs d’atteindre ce passage.</translation>
    </message>
    <message>
        <source>Mend the choices on the way here that never open.</source>
        <translation>Corrigez, sur le chemin qui y mène, les choix qui ne s’ouvrent jamais.</translation>
    </message>
    <message>
        <source>A reader can arrive here with every choice closed.</source>
        <translation>Un lecteur peut arriver ici et trouver tous les choix fermés.</translation>
    </message>
    <message>
        <source>Add a choice without a condition, or loosen a condition.</source>
        <translation>Ajoutez un choix sans condition, ou assouplissez une condition.</translation>
    </message>
    <message>
        <source>The choice “%1” never opens, however a reader gets here.</source>
        <translation>Le choix «&#xa0;%1&#xa0;» ne s’ouvre jamais, quel que soit le chemin suivi.</translation>
    </message>
    <message>
        <source>Change its condition, or add the effects that it needs.</source>
        <translation>Modifiez sa condition, ou ajoutez les effets dont il a besoin.</translation>
    </message>
    <message>
        <source>The choice “%2” did not open in %L1 random playthroughs. There are too many ways here to try them all.</source>
        <translation>Le choix «&#xa0;%2&#xa0;» ne s’est pas ouvert en %L1 parcours aléatoires. Trop de chemins mènent ici pour les essayer tous.</translation>
    </message>
    <message>
        <source>Make sure that a reader can meet its condition.</source>
        <translation>Assurez-vous qu’un lecteur peut remplir sa condition.</translation>
    </message>
    <message>
        <source>A reader can be left going round from here, with every way out closed for good.</source>
        <translation>À partir d’ici, un lecteur peut tourner en rond, toutes les issues étant fermées pour de bon.</translation>
    </message>
    <message>
        <source>Add a way out without a condition, or loosen a condition.</source>
        <translation>Ajoutez une issue sans condition, ou assouplissez une condition.</translation>
    </message>
    <message>
        <source>A link could not lead to a passage of this name.</source>
        <translation>Un lien ne pourrait pas mener à un passage de ce nom.</translation>
    </message>
    <message>
        <source>Give it a name without square brackets, |, -&gt;, &lt;- or ://.</source>
        <translation>Donnez-lui un nom sans crochets, |, -&gt;, &lt;- ni ://.</translation>
    </message>
    <message>
        <source>This is longer than %L1 characters.</source>
        <translation>Ce texte dépasse %L1 caractères.</translation>
    </message>
    <message>
        <source>Spread it over several passages.</source>
        <translation>Répartissez-le sur plusieurs passages.</translation>
    </message>
    <message>
        <source>Join conditions with “and” or “or”, as in: has_key and gold &gt;= 3</source>
        <translation>Reliez les conditions par «&#xa0;and&#xa0;» ou «&#xa0;or&#xa0;», comme dans&#xa0;: has_key and gold &gt;= 3</translation>
    </message>
    <message>
        <source>Put each effect on a line of its own.</source>
        <translation>Mettez chaque effet sur sa propre ligne.</translation>
    </message>
    <message>
        <source>Something is missing after “%1”.</source>
        <translation>Il manque quelque chose après «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas sa place ici.</translation>
    </message>
    <message>
        <source>Write an effect such as: has_key = true, or: gold += 2</source>
        <translation>Écrivez un effet comme&#xa0;: has_key = true, ou&#xa0;: gold += 2</translation>
    </message>
    <message>
        <source>Give a variable, a whole number, true, false or visited(passage).</source>
        <translation>Indiquez une variable, un nombre entier, true, false ou visited(passage).</translation>
    </message>
    <message>
        <source>Numbers go up to %L1.</source>
        <translation>Les nombres vont jusqu’à %L1.</translation>
    </message>
    <message>
        <source>Name a passage in brackets, as in: visited(Cellar)</source>
        <translation>Nommez un passage entre parenthèses, comme dans&#xa0;: visited(Cave)</translation>
    </message>
    <message>
        <source>Close the bracket. A passage’s name that holds brackets needs quotation marks.</source>
        <translation>Fermez la parenthèse. Un nom de passage qui contient des parenthèses se met entre guillemets droits.</translation>
    </message>
    <message>
        <source>Conditions are obeyed.</source>
        <translation>Les conditions sont respectées.</translation>
    </message>
    <message>
        <source>Conditions are ignored in counting and measuring stories, since the variables can take too many values.</source>
        <translation>Les conditions sont ignorées pour compter et mesurer les histoires, car les variables peuvent prendre trop de valeurs.</translation>
    </message>
    <message>
        <source>Stories that come back to a passage with nothing changed are not counted.</source>
        <translation>Les histoires qui reviennent à un passage sans que rien n’ait changé ne sont pas comptées.</translation>
    </message>
    <message>
        <source>Stories that come back to a passage are not counted.</source>
        <translation>Les histoires qui reviennent à un passage ne sont pas comptées.</translation>
    </message>
    <message>
        <source>The loops are too tangled to try every way through them, so stories that take a link which closes a loop are not counted.</source>
        <translation>Les boucles sont trop enchevêtrées pour essayer tous les chemins&#xa0;; les histoires qui suivent un lien fermant une boucle ne sont donc pas comptées.</translation>
    </message>
    <message>
        <source>Chances are for a reader who chooses at random.</source>
        <translation>Les probabilités valent pour un lecteur qui choisit au hasard.</translation>
    </message>
    <message>
        <source>Chances are estimated from %L1 random playthroughs.</source>
        <translation>Les probabilités sont estimées sur %L1 parcours aléatoires.</translation>
    </message>
    <message>
        <source>%1 reach no ending.</source>
        <translation>%1 des parcours n’atteignent aucune fin.</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>about %L1 × 10%2</source>
        <translation>environ %L1 × 10%2</translation>
    </message>
    <message>
        <source>The file has more than the limit of %L1 passages.</source>
        <translation>Le fichier dépasse la limite de %L1 passages.</translation>
    </message>
    <message>
        <source>there is no plot point named “%1”</source>
        <translation>aucun point d’intrigue ne s’appelle «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>a plan can have no more than %L1 plot points</source>
        <translation>un plan ne peut pas avoir plus de %L1 points d’intrigue</translation>
    </message>
    <message>
        <source>“%1” is a line of marks, not the name of a plot point</source>
        <translation>«&#xa0;%1&#xa0;» est une suite de signes, pas le nom d’un point d’intrigue</translation>
    </message>
    <message>
        <source>an earlier row is also named “%1”</source>
        <translation>une ligne précédente s’appelle aussi «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A plot point has no name.</source>
        <translation>Un point d’intrigue n’a pas de nom.</translation>
    </message>
    <message>
        <source>Name it or remove it.</source>
        <translation>Nommez-le ou supprimez-le.</translation>
    </message>
    <message>
        <source>A link cannot lead to this name.</source>
        <translation>Un lien ne peut pas mener à ce nom.</translation>
    </message>
    <message>
        <source>Leave out square brackets, arrows and |.</source>
        <translation>Évitez les crochets, les flèches et |.</translation>
    </message>
    <message>
        <source>Another plot point has this name.</source>
        <translation>Un autre point d’intrigue porte ce nom.</translation>
    </message>
    <message>
        <source>Its text holds a link.</source>
        <translation>Son texte contient un lien.</translation>
    </message>
    <message>
        <source>Take the link out: links follow from the constraints.</source>
        <translation>Retirez le lien&#xa0;: les liens découlent des contraintes.</translation>
    </message>
    <message>
        <source>A plan can have no more than %L1 plot points.</source>
        <translation>Un plan ne peut pas avoir plus de %L1 points d’intrigue.</translation>
    </message>
    <message>
        <source>Remove some.</source>
        <translation>Supprimez-en quelques-uns.</translation>
    </message>
    <message>
        <source>No plot point ends a story.</source>
        <translation>Aucun point d’intrigue ne termine une histoire.</translation>
    </message>
    <message>
        <source>Mark at least one as an ending.</source>
        <translation>Marquez-en au moins un comme fin.</translation>
    </message>
    <message>
        <source>This can never happen.</source>
        <translation>Cela ne peut jamais se produire.</translation>
    </message>
    <message>
        <source>No story that holds it gets from a start to an ending.</source>
        <translation>Aucune histoire qui le contient ne va d’un début à une fin.</translation>
    </message>
    <message>
        <source>Loosen a constraint.</source>
        <translation>Assouplissez une contrainte.</translation>
    </message>
    <message>
        <source>Each of these must come before another, so no story holds them all: %1.</source>
        <translation>Chacun de ces points doit en précéder un autre&#xa0;; aucune histoire ne les contient donc tous&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Drop one of those constraints, unless that is meant.</source>
        <translation>Retirez l’une de ces contraintes, sauf si c’est voulu.</translation>
    </message>
    <message>
        <source>The book would have more than %L1 links.</source>
        <translation>Le livre aurait plus de %L1 liens.</translation>
    </message>
    <message>
        <source>The book would have more than %L1 characters.</source>
        <translation>Le livre aurait plus de %L1 caractères.</translation>
    </message>
    <message>
        <source>No story gets from a start to an ending within the constraints.</source>
        <translation>Aucune histoire ne va d’un début à une fin en respectant les contraintes.</translation>
    </message>
    <message>
        <source>Loosen a constraint on an ending or a start.</source>
        <translation>Assouplissez une contrainte sur une fin ou un début.</translation>
    </message>
    <message>
        <source>Too large to build; stories, by a rough estimate: %1</source>
        <translation>Trop grand pour être construit&#xa0;; histoires, selon une estimation grossière&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, %2; stories: %3</source>
        <translation>%1, %2&#xa0;; histoires&#xa0;: %3</translation>
    </message>
    <message>
        <source>The book would have more than %L1 passages.</source>
        <translation>Le livre aurait plus de %L1 passages.</translation>
    </message>
    <message>
        <source>The plot points can come in too many orders to work through.</source>
        <translation>Les points d’intrigue admettent trop d’ordres pour les examiner tous.</translation>
    </message>
    <message>
        <source>Add constraints, so that the plot points can come in fewer orders.</source>
        <translation>Ajoutez des contraintes pour réduire le nombre d’ordres possibles.</translation>
    </message>
    <message>
        <source>Each of these would have to come before another: %1.</source>
        <translation>Chacun de ces points devrait en précéder un autre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These would all have to happen, but exclude each other: %1.</source>
        <translation>Ces points devraient tous se produire, mais ils s’excluent&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It requires an ending, after which nothing happens: %1.</source>
        <translation>Il requiert une fin, après laquelle rien ne se produit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These would all have to happen, but a story has only one start: %1.</source>
        <translation>Ces points devraient tous se produire, mais une histoire n’a qu’un début&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” is a start, but would have to come after: %2.</source>
        <translation>«&#xa0;%1&#xa0;» est un début, mais devrait venir après&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>There is no variable named “%1”.</source>
        <translation>Aucune variable ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Add it to the book’s variables, or correct the name.</source>
        <translation>Ajoutez-la aux variables du livre, ou corrigez le nom.</translation>
    </message>
    <message>
        <source>Correct the name in visited().</source>
        <translation>Corrigez le nom dans visited().</translation>
    </message>
    <message>
        <source>This is a number, where true or false is needed.</source>
        <translation>C’est un nombre, là où il faut true ou false.</translation>
    </message>
    <message>
        <source>Write true or false, or compare the number, as in: gold &gt; 0</source>
        <translation>Écrivez true ou false, ou comparez le nombre, comme dans&#xa0;: gold &gt; 0</translation>
    </message>
    <message>
        <source>This is true or false, where a number is needed.</source>
        <translation>C’est true ou false, là où il faut un nombre.</translation>
    </message>
    <message>
        <source>Use a counter or a number.</source>
        <translation>Utilisez un compteur ou un nombre.</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Sans titre %1</translation>
    </message>
    <message>
        <source>A book holds at most %L1 passages.</source>
        <translation>Un livre contient au plus %L1 passages.</translation>
    </message>
    <message>
        <source>Go on in another book.</source>
        <translation>Continuez dans un autre livre.</translation>
    </message>
    <message>
        <source>A choice already leads to “%1”.</source>
        <translation>Un choix mène déjà à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>For a second one, type a link with other words: [[words-&gt;%1]]</source>
        <translation>Pour un second, tapez un lien avec d’autres mots&#xa0;: [[mots-&gt;%1]]</translation>
    </message>
    <message>
        <source>This link is part of a macro.</source>
        <translation>Ce lien fait partie d’une macro.</translation>
    </message>
    <message>
        <source>Remove the macro from the passage’s text.</source>
        <translation>Supprimez la macro du texte du passage.</translation>
    </message>
    <message>
        <source>The table names no play style. Its columns are: %1</source>
        <translation>Le tableau ne nomme aucun style de jeu. Ses colonnes sont&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add a column for each of these that you use: %1.</source>
        <translation>Ajoutez une colonne pour chacun de ceux que vous utilisez&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the weight of %1 is below 0</source>
        <translation>le poids de %1 est inférieur à 0</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Combattant</translation>
    </message>
    <message>
        <source>Power gamer</source>
        <translation>Optimisateur</translation>
    </message>
    <message>
        <source>Tactician</source>
        <translation>Tacticien</translation>
    </message>
    <message>
        <source>Storyteller</source>
        <translation>Conteur</translation>
    </message>
    <message>
        <source>Method actor</source>
        <translation>Acteur</translation>
    </message>
    <message>
        <source>the project has no book “%1”</source>
        <translation>le projet n’a pas de livre «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>an earlier row gives “%1” another label</source>
        <translation>une ligne précédente donne une autre étiquette à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être le nom d’une variable.</translation>
    </message>
    <message>
        <source>Start with a letter and use letters, digits and _, as in has_key. The words and, or, not, true, false and visited are taken.</source>
        <translation>Commencez par une lettre et utilisez des lettres, des chiffres et _, comme dans has_key. Les mots and, or, not, true, false et visited sont réservés.</translation>
    </message>
    <message>
        <source>Another variable is already named “%1”.</source>
        <translation>Une autre variable s’appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A relative curve sets each model other targets, so they cannot be compared on it.</source>
        <translation>Une courbe relative fixe des cibles différentes à chaque modèle&#xa0;; elle ne permet donc pas de les comparer.</translation>
    </message>
    <message>
        <source>Give an absolute curve.</source>
        <translation>Indiquez une courbe absolue.</translation>
    </message>
    <message>
        <source>The project has no logged players to simulate others from.</source>
        <translation>Le projet n’a aucun joueur dans son journal d’après lequel en simuler d’autres.</translation>
    </message>
    <message>
        <source>Import a play log.</source>
        <translation>Importez un journal de jeu.</translation>
    </message>
    <message>
        <source>Simulated readers rate by style labels, and no passage has one.</source>
        <translation>Les lecteurs simulés notent d’après les étiquettes de style, et aucun passage n’en a.</translation>
    </message>
    <message>
        <source>Import a table of labels with: plotloom labels import PROJECT FILE</source>
        <translation>Importez un tableau d’étiquettes avec&#xa0;: plotloom labels import PROJECT FILE</translation>
    </message>
    <message>
        <source>There are too few turns both to learn from and to forecast.</source>
        <translation>Il y a trop peu de tours pour à la fois apprendre et prévoir.</translation>
    </message>
    <message>
        <source>Import a log in which some players have at least five turns.</source>
        <translation>Importez un journal où certains joueurs ont au moins cinq tours.</translation>
    </message>
    <message>
        <source>Split this way, the data are too few both to learn from and to test on.</source>
        <translation>Ainsi découpées, les données ne suffisent pas pour à la fois apprendre et tester.</translation>
    </message>
    <message>
        <source>Choose another kind of split or fewer repeats, or import more data.</source>
        <translation>Choisissez un autre genre de découpage ou moins de répétitions, ou importez plus de données.</translation>
    </message>
    <message numerus="yes">
        <source>The split leaves only %n player(s) to train on.</source>
        <translation>
            <numerusform>Le découpage ne laisse que %n joueur pour l’entraînement.</numerusform>
            <numerusform>Le découpage ne laisse que %n joueurs pour l’entraînement.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its predictions are not finite numbers.</source>
        <translation>Ses prédictions ne sont pas des nombres finis.</translation>
    </message>
    <message>
        <source>The work stopped: %1</source>
        <translation>Le travail s’est arrêté&#xa0;: %1</translation>
    </message>
    <message>
        <source>These are more than %1 values.</source>
        <translation>Cela fait plus de %1 valeurs.</translation>
    </message>
    <message>
        <source>Take larger steps, as in 10..200:10.</source>
        <translation>Prenez un pas plus grand, comme dans 10..200:10.</translation>
    </message>
    <message>
        <source>“%1” is not a range.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une plage.</translation>
    </message>
    <message>
        <source>Write it from low to high, as 3..9, with a step as 0.1..0.5:0.1, or with a factor as 1..1000x10.</source>
        <translation>Écrivez-la dans l’ordre croissant, comme 3..9, avec un pas comme 0.1..0.5:0.1, ou avec un facteur comme 1..1000x10.</translation>
    </message>
    <message>
        <source>There are no values to try.</source>
        <translation>Il n’y a aucune valeur à essayer.</translation>
    </message>
    <message>
        <source>Give a range such as 3..9, or a list such as 1,2,5.</source>
        <translation>Indiquez une plage comme 3..9, ou une liste comme 1,2,5.</translation>
    </message>
    <message>
        <source>Entities are not loaded, so these stand as names in square brackets: %1.</source>
        <translation>Les entités ne sont pas chargées&#xa0;; celles-ci figurent donc par leur nom entre crochets&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Paste in their text if the book needs it.</source>
        <translation>Collez leur texte si le livre en a besoin.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends before &lt;/gamebook&gt;.</source>
        <translation>Le fichier est tronqué&#xa0;: il se termine avant &lt;/gamebook&gt;.</translation>
    </message>
    <message>
        <source>Download or copy it again.</source>
        <translation>Téléchargez-le ou copiez-le à nouveau.</translation>
    </message>
    <message>
        <source>The XML is not well formed: %1</source>
        <translation>Le XML est mal formé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Correct the tags on or just before this line.</source>
        <translation>Corrigez les balises sur cette ligne ou juste avant.</translation>
    </message>
    <message>
        <source>This section has no number of its own.</source>
        <translation>Cette section n’a pas de numéro propre.</translation>
    </message>
    <message>
        <source>Give it an id and a title that no other section has.</source>
        <translation>Donnez-lui un id et un titre qu’aucune autre section ne porte.</translation>
    </message>
    <message>
        <source>This Project Aon book has no numbered sections.</source>
        <translation>Ce livre Project Aon n’a pas de sections numérotées.</translation>
    </message>
    <message>
        <source>Choose a gamebook, not a companion or a handbook.</source>
        <translation>Choisissez un livre-jeu, pas un guide ou un manuel.</translation>
    </message>
    <message>
        <source>This is not Project Aon XML: it has no &lt;gamebook&gt;.</source>
        <translation>Ce n’est pas du XML Project Aon&#xa0;: il n’y a pas de &lt;gamebook&gt;.</translation>
    </message>
    <message>
        <source>Choose the book&apos;s XML file, or another format.</source>
        <translation>Choisissez le fichier XML du livre, ou un autre format.</translation>
    </message>
    <message>
        <source>The document is damaged: %1</source>
        <translation>Le document est endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open it in Word and save it again.</source>
        <translation>Ouvrez-le dans Word et réenregistrez-le.</translation>
    </message>
    <message>
        <source>This is a Word document in the old DOC format.</source>
        <translation>C’est un document Word à l’ancien format DOC.</translation>
    </message>
    <message>
        <source>Save it as DOCX.</source>
        <translation>Enregistrez-le en DOCX.</translation>
    </message>
    <message>
        <source>The document is encrypted with a password.</source>
        <translation>Le document est chiffré par un mot de passe.</translation>
    </message>
    <message>
        <source>Open it in Word, remove the password and save it again.</source>
        <translation>Ouvrez-le dans Word, retirez le mot de passe et réenregistrez-le.</translation>
    </message>
    <message>
        <source>The e-book is damaged: %1</source>
        <translation>Le livre numérique est endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Download, copy or save it again.</source>
        <translation>Téléchargez-le, copiez-le ou enregistrez-le à nouveau.</translation>
    </message>
    <message>
        <source>The e-book is encrypted with DRM, so its text cannot be read.</source>
        <translation>Le livre numérique est protégé par DRM&#xa0;; son texte est donc illisible.</translation>
    </message>
    <message>
        <source>Ask the publisher for a copy without DRM, or import the manuscript.</source>
        <translation>Demandez à l’éditeur une copie sans DRM, ou importez le manuscrit.</translation>
    </message>
    <message>
        <source>Give a code such as en or pt-BR.</source>
        <translation>Indiquez un code comme fr ou pt-BR.</translation>
    </message>
    <message>
        <source>The EPUB cannot be packed.</source>
        <translation>Impossible d’assembler l’EPUB.</translation>
    </message>
    <message>
        <source>Free some memory and try again.</source>
        <translation>Libérez de la mémoire et réessayez.</translation>
    </message>
    <message>
        <source>Write a book as %1.</source>
        <translation>Écrivez un livre sous la forme %1.</translation>
    </message>
    <message>
        <source>“%1” holds the wrong type of value.</source>
        <translation>«&#xa0;%1&#xa0;» contient une valeur du mauvais type.</translation>
    </message>
    <message>
        <source>This passage has no name.</source>
        <translation>Ce passage n’a pas de nom.</translation>
    </message>
    <message>
        <source>This position is not a point on the canvas.</source>
        <translation>Cette position n’est pas un point du canevas.</translation>
    </message>
    <message>
        <source>Give two numbers such as [120, 140], or leave it out.</source>
        <translation>Indiquez deux nombres comme [120, 140], ou omettez-la.</translation>
    </message>
    <message>
        <source>A choice of “%1” has no “to”.</source>
        <translation>Un choix de «&#xa0;%1&#xa0;» n’a pas de «&#xa0;to&#xa0;».</translation>
    </message>
    <message>
        <source>The reference “%1” is not where its choice says, so it will not follow a change of number.</source>
        <translation>Le renvoi «&#xa0;%1&#xa0;» n’est pas là où l’indique son choix&#xa0;; il ne suivra donc pas un changement de numéro.</translation>
    </message>
    <message>
        <source>Correct its “at”, or write it as a [[link]].</source>
        <translation>Corrigez son «&#xa0;at&#xa0;», ou écrivez-le comme un [[lien]].</translation>
    </message>
    <message>
        <source>The file is truncated: it ends before its last brace.</source>
        <translation>Le fichier est tronqué&#xa0;: il se termine avant sa dernière accolade.</translation>
    </message>
    <message>
        <source>Copy or export it again.</source>
        <translation>Copiez-le ou exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Ce n’est pas du JSON valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Check the commas, quotation marks and brackets on or just before this line, and remove any comments.</source>
        <translation>Vérifiez les virgules, guillemets, crochets et accolades sur cette ligne ou juste avant, et supprimez tout commentaire.</translation>
    </message>
    <message>
        <source>The book starts at “%1”, which does not exist.</source>
        <translation>Le livre commence à «&#xa0;%1&#xa0;», qui n’existe pas.</translation>
    </message>
    <message>
        <source>Give the name of one of its passages.</source>
        <translation>Indiquez le nom de l’un de ses passages.</translation>
    </message>
    <message>
        <source>This JSON has no list of passages.</source>
        <translation>Ce JSON n’a pas de liste de passages.</translation>
    </message>
    <message>
        <source>The PDF is truncated or damaged.</source>
        <translation>Le PDF est tronqué ou endommagé.</translation>
    </message>
    <message>
        <source>Download, copy or export it again.</source>
        <translation>Téléchargez-le, copiez-le ou exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>The PDF is encrypted with a password.</source>
        <translation>Le PDF est chiffré par un mot de passe.</translation>
    </message>
    <message>
        <source>Open it with the password, and save a copy without one.</source>
        <translation>Ouvrez-le avec le mot de passe, et enregistrez une copie qui n’en a pas.</translation>
    </message>
    <message>
        <source>The PDF has no text, only pictures of its pages, as a scanned book does.</source>
        <translation>Le PDF n’a pas de texte, seulement des images de ses pages, comme un livre numérisé.</translation>
    </message>
    <message>
        <source>Run text recognition (OCR) on it, for example with OCRmyPDF, and import the result.</source>
        <translation>Passez-le à la reconnaissance de texte (OCR), par exemple avec OCRmyPDF, et importez le résultat.</translation>
    </message>
    <message>
        <source>Go on without rating</source>
        <translation>Continuer sans noter</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Suggéré</translation>
    </message>
    <message>
        <source>Or turn to</source>
        <translation>Ou rendez-vous au</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Aller</translation>
    </message>
    <message>
        <source>No way leads there from here.</source>
        <translation>Aucun chemin n’y mène d’ici.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>No way leads on from here</source>
        <translation>Aucun chemin ne part d’ici</translation>
    </message>
    <message>
        <source>Read another story</source>
        <translation>Lire une autre histoire</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>What the story remembers</source>
        <translation>Ce que l’histoire retient</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Save my ratings (%1)</source>
        <translation>Enregistrer mes notes (%1)</translation>
    </message>
    <message>
        <source>Forget me</source>
        <translation>M’oublier</translation>
    </message>
    <message>
        <source>Forget all that you have read and rated in this book?</source>
        <translation>Oublier tout ce que vous avez lu et noté dans ce livre&#xa0;?</translation>
    </message>
    <message>
        <source>Your place and your ratings stay in this browser. Nothing is sent anywhere.</source>
        <translation>Votre progression et vos notes restent dans ce navigateur. Rien n’est envoyé.</translation>
    </message>
    <message>
        <source>This browser does not let the page remember anything. Save your ratings before you close or reload it.</source>
        <translation>Ce navigateur ne permet pas à la page de retenir quoi que ce soit. Enregistrez vos notes avant de la fermer ou de la recharger.</translation>
    </message>
    <message>
        <source>This story needs JavaScript. Open the file in a browser, not in a preview.</source>
        <translation>Cette histoire a besoin de JavaScript. Ouvrez le fichier dans un navigateur, pas dans un aperçu.</translation>
    </message>
    <message>
        <source>Conditions and effects with mistakes are left out of the page.</source>
        <translation>Les conditions et effets erronés sont omis de la page.</translation>
    </message>
    <message>
        <source>Check the book and correct them.</source>
        <translation>Vérifiez le livre et corrigez-les.</translation>
    </message>
    <message>
        <source>Links that lead nowhere are left out of the page.</source>
        <translation>Les liens qui ne mènent nulle part sont omis de la page.</translation>
    </message>
    <message>
        <source>The book has no passage to start on.</source>
        <translation>Le livre n’a aucun passage par lequel commencer.</translation>
    </message>
    <message>
        <source>Mark one as a start.</source>
        <translation>Marquez-en un comme début.</translation>
    </message>
    <message>
        <source>No story of this book reaches an ending, so the model has none to choose and readers make every choice themselves.</source>
        <translation>Aucune histoire de ce livre n’atteint une fin&#xa0;; le modèle n’en a donc aucune à choisir, et les lecteurs font tous les choix eux-mêmes.</translation>
    </message>
    <message>
        <source>Check the book’s links, conditions and tags.</source>
        <translation>Vérifiez les liens, conditions et mots-clés du livre.</translation>
    </message>
    <message>
        <source>At this size names cannot be read, so they are left out.</source>
        <translation>À cette taille, les noms sont illisibles&#xa0;; ils sont donc omis.</translation>
    </message>
    <message>
        <source>Export as SVG, which is sharp at any size.</source>
        <translation>Exportez en SVG, qui reste net à toute taille.</translation>
    </message>
    <message>
        <source>Only Twee files are read, so these are left out: %1.</source>
        <translation>Seuls les fichiers Twee sont lus&#xa0;; ceux-ci sont donc ignorés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Put the story’s own code in passages tagged “script” or “stylesheet”.</source>
        <translation>Mettez le code de l’histoire dans des passages portant le mot-clé «&#xa0;script&#xa0;» ou «&#xa0;stylesheet&#xa0;».</translation>
    </message>
    <message>
        <source>The story already has a “%1”, so this one is only kept as a note.</source>
        <translation>L’histoire a déjà un «&#xa0;%1&#xa0;»&#xa0;; celui-ci n’est donc gardé que comme annotation.</translation>
    </message>
    <message>
        <source>If these are several stories, import each by itself.</source>
        <translation>S’il s’agit de plusieurs histoires, importez-les une à une.</translation>
    </message>
    <message>
        <source>There are no story passages in this Twee.</source>
        <translation>Ce Twee ne contient aucun passage d’histoire.</translation>
    </message>
    <message>
        <source>Start each passage with a line such as “:: Start”.</source>
        <translation>Commencez chaque passage par une ligne comme «&#xa0;:: Start&#xa0;».</translation>
    </message>
    <message>
        <source>Unread metadata of %1</source>
        <translation>Métadonnées non lues de %1</translation>
    </message>
    <message>
        <source>The metadata of “%1” is not valid JSON, so it is only kept as a note.</source>
        <translation>Les métadonnées de «&#xa0;%1&#xa0;» ne sont pas du JSON valide&#xa0;; elles ne sont donc gardées que comme annotation.</translation>
    </message>
    <message>
        <source>Check its quotation marks and braces, and that the file is not truncated.</source>
        <translation>Vérifiez leurs guillemets et accolades, et que le fichier n’est pas tronqué.</translation>
    </message>
    <message>
        <source>The story “%1” has no passages, so it is left out.</source>
        <translation>L’histoire «&#xa0;%1&#xa0;» n’a pas de passages&#xa0;; elle est donc ignorée.</translation>
    </message>
    <message>
        <source>This file holds no Twine 2 story with passages.</source>
        <translation>Ce fichier ne contient aucune histoire Twine 2 avec des passages.</translation>
    </message>
    <message>
        <source>In Twine, choose Publish to File or Archive, and import that file.</source>
        <translation>Dans Twine, choisissez Publier vers un fichier (Publish to File) ou Archive, puis importez ce fichier.</translation>
    </message>
    <message>
        <source>The file is truncated, after the end of a story.</source>
        <translation>Le fichier est tronqué, après la fin d’une histoire.</translation>
    </message>
    <message>
        <source>If it should hold more stories, download or copy it again.</source>
        <translation>S’il devrait contenir d’autres histoires, téléchargez-le ou copiez-le à nouveau.</translation>
    </message>
    <message>
        <source>This file holds no Twine 1 story with passages.</source>
        <translation>Ce fichier ne contient aucune histoire Twine 1 avec des passages.</translation>
    </message>
    <message>
        <source>In Twine 1, choose Build Story, and import that file.</source>
        <translation>Dans Twine 1, choisissez Build Story, puis importez ce fichier.</translation>
    </message>
    <message>
        <source>The program crashed (%1).</source>
        <translation>Le programme a planté (%1).</translation>
    </message>
    <message>
        <source>The program ended with exit status %1.</source>
        <translation>Le programme s’est terminé avec le code %1.</translation>
    </message>
    <message>
        <source>null, or a summary of the model whose tables hold only numbers</source>
        <translation>null, ou un résumé du modèle dont les tableaux ne contiennent que des nombres</translation>
    </message>
    <message>
        <source>a list of numbers within ±10¹⁵⁰</source>
        <translation>une liste de nombres compris entre ±10¹⁵⁰</translation>
    </message>
    <message>
        <source>as many “values” within ±10¹⁵⁰ as there are queries (%1), and likewise any “deviations”, none below zero</source>
        <translation>autant de «&#xa0;values&#xa0;» comprises entre ±10¹⁵⁰ qu’il y a de requêtes (%1), et de même pour les éventuelles «&#xa0;deviations&#xa0;», jamais négatives</translation>
    </message>
    <message>
        <source>factors within ±10¹⁵⁰, as many for each player and each query</source>
        <translation>des facteurs compris entre ±10¹⁵⁰, en même nombre pour chaque joueur et chaque requête</translation>
    </message>
    <message>
        <source>a “mixture” with one share for each of the model’s types</source>
        <translation>une «&#xa0;mixture&#xa0;» avec une part pour chaque type du modèle</translation>
    </message>
    <message>
        <source>It wrote: %1</source>
        <translation>Il a écrit&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>Impossible de démarrer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Put it back and make it executable, or add the program again from where it is now.</source>
        <translation>Remettez-le en place et rendez-le exécutable, ou ajoutez à nouveau le programme depuis son nouvel emplacement.</translation>
    </message>
    <message>
        <source>a description with “protocol”: %1, the only version that this Plotloom speaks</source>
        <translation>une description avec «&#xa0;protocol&#xa0;»&#xa0;: %1, la seule version que ce Plotloom comprend</translation>
    </message>
    <message>
        <source>The program wrote more than its one answer to “%1”.</source>
        <translation>Le programme a écrit plus que son unique réponse à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The program’s answer to “%1” is not one of the protocol.</source>
        <translation>La réponse du programme à «&#xa0;%1&#xa0;» n’est pas conforme au protocole.</translation>
    </message>
    <message>
        <source>It gave no answer to “%1”.</source>
        <translation>Il n’a pas répondu à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Correct the program and try again. The project is as it was.</source>
        <translation>Corrigez le programme et réessayez. Le projet est inchangé.</translation>
    </message>
    <message>
        <source>The program gave no answer to “%1” within %2 s, and was stopped.</source>
        <translation>Le programme n’a pas répondu à «&#xa0;%1&#xa0;» en %2 s, et a été arrêté.</translation>
    </message>
    <message>
        <source>If it is only slow, have it report progress, or train with a higher value of the setting “%1”. Otherwise look for an endless loop, or a line that is not flushed.</source>
        <translation>S’il est seulement lent, faites-lui signaler sa progression, ou entraînez avec une valeur plus haute du réglage «&#xa0;%1&#xa0;». Sinon, cherchez une boucle infinie, ou une ligne restée dans le tampon de sortie.</translation>
    </message>
    <message>
        <source>The program’s answer to “%1” is longer than the limit of %2 MB.</source>
        <translation>La réponse du programme à «&#xa0;%1&#xa0;» dépasse la limite de %2 Mo.</translation>
    </message>
    <message>
        <source>The result of “%1” should be %2.</source>
        <translation>Le résultat de «&#xa0;%1&#xa0;» devrait être&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Correct what the program gives for this call, and try again.</source>
        <translation>Corrigez ce que le programme renvoie pour cet appel, puis réessayez.</translation>
    </message>
    <message>
        <source>Standard output is for one line of JSON for each call. Anything else belongs on standard error.</source>
        <translation>La sortie standard est réservée à une ligne de JSON par appel. Tout le reste doit aller sur la sortie d’erreur.</translation>
    </message>
    <message>
        <source>These characters show as boxes, since no installed font has them: %1.</source>
        <translation>Ces caractères s’affichent comme des cases, car aucune police installée ne les contient&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Install a font for their script, such as one of the Noto fonts.</source>
        <translation>Installez une police pour leur écriture, par exemple l’une des polices Noto.</translation>
    </message>
    <message>
        <source>The book cannot be drawn: %1.</source>
        <translation>Impossible de dessiner le livre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Training ran away instead of settling.</source>
        <translation>L’entraînement a divergé au lieu de se stabiliser.</translation>
    </message>
    <message>
        <source>Lower the learning rate.</source>
        <translation>Baissez le taux d’apprentissage.</translation>
    </message>
    <message>
        <source>No passage has a style label.</source>
        <translation>Aucun passage n’a d’étiquette de style.</translation>
    </message>
    <message>
        <source>Import style labels, or give passages theirs in the Write workspace.</source>
        <translation>Importez des étiquettes de style, ou donnez-en aux passages dans l’espace Écrire.</translation>
    </message>
    <message>
        <source>Known types come from the labels or from a table, not from both.</source>
        <translation>Les types connus viennent des étiquettes ou d’un tableau, pas des deux.</translation>
    </message>
    <message>
        <source>Leave one of the two out.</source>
        <translation>Omettez l’un des deux.</translation>
    </message>
    <message>
        <source>Nobody has rated a whole story.</source>
        <translation>Personne n’a noté une histoire entière.</translation>
    </message>
    <message>
        <source>Import ratings of stories&apos; endings, or choose a method that learns from every story so far.</source>
        <translation>Importez des notes de fins d’histoires, ou choisissez une méthode qui apprend de chaque début d’histoire.</translation>
    </message>
    <message>
        <source>To begin</source>
        <translation>Pour commencer</translation>
    </message>
    <message>
        <source>To begin another way</source>
        <translation>Pour commencer autrement</translation>
    </message>
    <message>
        <source>Numbers take the place of the passages’ names.</source>
        <translation>Des numéros remplacent les noms des passages.</translation>
    </message>
    <message>
        <source>These passages are pinned or have a secret way in, but no number to keep: %1.</source>
        <translation>Ces passages sont figés ou ont un accès secret, mais n’ont pas de numéro à garder&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rename each to the number that it should have.</source>
        <translation>Donnez à chacun pour nom le numéro qu’il doit avoir.</translation>
    </message>
    <message>
        <source>Export as Twee or JSON to keep them.</source>
        <translation>Exportez en Twee ou en JSON pour les garder.</translation>
    </message>
    <message>
        <source>Macros and markup are left out, so the text of every condition shows, in: %1.</source>
        <translation>Les macros et le balisage sont omis&#xa0;; le texte de toutes les conditions apparaît donc, dans&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Read these passages in the export, and reword them where needed.</source>
        <translation>Relisez ces passages dans l’export, et reformulez-les au besoin.</translation>
    </message>
    <message>
        <source>These passages have choices that lead nowhere: %1.</source>
        <translation>Ces passages ont des choix qui ne mènent nulle part&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Create the missing passages or change the links.</source>
        <translation>Créez les passages manquants ou modifiez les liens.</translation>
    </message>
    <message>
        <source>These notes are not for readers, and are left out: %1.</source>
        <translation>Ces annotations ne sont pas destinées aux lecteurs et sont omises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tags are left out: %1.</source>
        <translation>Les mots-clés sont omis&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Chapters are left out.</source>
        <translation>Les chapitres sont omis.</translation>
    </message>
    <message>
        <source>Play style labels are left out.</source>
        <translation>Les étiquettes de style sont omises.</translation>
    </message>
    <message>
        <source>Turn to %1.</source>
        <translation>Rendez-vous au %1.</translation>
    </message>
    <message>
        <source>: turn to %1.</source>
        <translation>, rendez-vous au %1.</translation>
    </message>
    <message>
        <source> (turn to %1)</source>
        <translation> (rendez-vous au %1)</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Leads back up</source>
        <translation>Ramène en arrière</translation>
    </message>
    <message>
        <source>Close its open tags, or save it as plain text.</source>
        <translation>Fermez ses balises ouvertes, ou enregistrez-la en texte brut.</translation>
    </message>
    <message>
        <source>The file is truncated or damaged, so it cannot be unpacked.</source>
        <translation>Le fichier est tronqué ou endommagé&#xa0;; il ne peut donc pas être décompressé.</translation>
    </message>
    <message>
        <source>This file is not in the format that was asked for.</source>
        <translation>Ce fichier n’est pas au format demandé.</translation>
    </message>
    <message>
        <source>Leave the format out, so that it is found from the content.</source>
        <translation>Omettez le format, pour qu’il soit déduit du contenu.</translation>
    </message>
    <message>
        <source>The file is damaged: its part “%1” is missing.</source>
        <translation>Le fichier est endommagé&#xa0;: sa partie «&#xa0;%1&#xa0;» manque.</translation>
    </message>
    <message>
        <source>The archive is encrypted with a password.</source>
        <translation>L’archive est chiffrée par un mot de passe.</translation>
    </message>
    <message>
        <source>Unpack it with the password, and import the folder.</source>
        <translation>Décompressez-la avec le mot de passe, puis importez le dossier.</translation>
    </message>
    <message>
        <source>The text in it is larger than the limit of %1 MiB.</source>
        <translation>Son texte dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>Split it into smaller books.</source>
        <translation>Divisez-le en livres plus petits.</translation>
    </message>
    <message>
        <source>This folder holds no Markdown, HTML or Twee files.</source>
        <translation>Ce dossier ne contient aucun fichier Markdown, HTML ou Twee.</translation>
    </message>
    <message>
        <source>This archive is not a DOCX or an EPUB, and holds no Markdown, HTML or Twee files.</source>
        <translation>Cette archive n’est ni un DOCX ni un EPUB, et ne contient aucun fichier Markdown, HTML ou Twee.</translation>
    </message>
    <message>
        <source>Choose the file that holds the book, or save it as DOCX, PDF or plain text.</source>
        <translation>Choisissez le fichier qui contient le livre, ou enregistrez-le en DOCX, en PDF ou en texte brut.</translation>
    </message>
    <message>
        <source>Variables, conditions and effects are left out, so every choice looks open.</source>
        <translation>Les variables, conditions et effets sont omis&#xa0;; tous les choix semblent donc ouverts.</translation>
    </message>
    <message>
        <source>Say them in the text, or export as Twee, Twine, ink or JSON to keep them.</source>
        <translation>Exprimez-les dans le texte, ou exportez en Twee, Twine, ink ou JSON pour les garder.</translation>
    </message>
    <message>
        <source>Secret choices are offered like any other, in: %1.</source>
        <translation>Les choix secrets sont proposés comme les autres, dans&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Give each a condition, so that it opens only for readers who have earned it.</source>
        <translation>Donnez à chacun une condition, pour qu’il ne s’ouvre qu’aux lecteurs qui l’ont mérité.</translation>
    </message>
    <message>
        <source>The effects have a mistake, so they do nothing. %1</source>
        <translation>Les effets contiennent une erreur&#xa0;; ils ne font donc rien. %1</translation>
    </message>
    <message>
        <source>The condition of the choice of “%1” has a mistake, so it is always open. %2</source>
        <translation>La condition du choix de «&#xa0;%1&#xa0;» contient une erreur&#xa0;; il est donc toujours ouvert. %2</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of this variable.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être le nom de cette variable.</translation>
    </message>
    <message>
        <source>Give each its own “name” of letters, digits and _, such as has_key.</source>
        <translation>Donnez à chacune son propre «&#xa0;name&#xa0;», fait de lettres, de chiffres et de _, comme has_key.</translation>
    </message>
    <message>
        <source>“%1” has no first value that can be used.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur initiale utilisable.</translation>
    </message>
    <message>
        <source>Set “initial” to true or false, or to a whole number up to %L1.</source>
        <translation>Donnez à «&#xa0;initial&#xa0;» la valeur true ou false, ou un nombre entier jusqu’à %L1.</translation>
    </message>
    <message>
        <source>Variables, conditions and effects are only translated for Harlowe and SugarCube, so in %1 every choice is open.</source>
        <translation>Les variables, conditions et effets ne sont traduits que pour Harlowe et SugarCube&#xa0;; dans %1, tous les choix sont donc ouverts.</translation>
    </message>
    <message>
        <source>Write them into the passages in that format’s own way.</source>
        <translation>Écrivez-les dans les passages à la manière de ce format.</translation>
    </message>
    <message>
        <source>A link that is part of a macro stays open whatever its condition, in: %1.</source>
        <translation>Un lien qui fait partie d’une macro reste ouvert quelle que soit sa condition, dans&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Write it as a plain [[link]].</source>
        <translation>Écrivez-le comme un simple [[lien]].</translation>
    </message>
    <message>
        <source>Twine cannot use this name, so it is “%1” there.</source>
        <translation>Twine ne peut pas utiliser ce nom&#xa0;; il y devient donc «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Rename the passage to choose the name yourself.</source>
        <translation>Renommez le passage pour choisir le nom vous-même.</translation>
    </message>
    <message>
        <source>These tags have spaces or a special meaning in Twine, so they are changed: %1.</source>
        <translation>Ces mots-clés contiennent des espaces ou ont un sens particulier dans Twine&#xa0;; ils sont donc modifiés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A Twine story has one start, so it will only use “%1”.</source>
        <translation>Une histoire Twine n’a qu’un début&#xa0;; elle n’utilisera donc que «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Add a first passage that links to each start.</source>
        <translation>Ajoutez un premier passage qui mène à chaque début.</translation>
    </message>
    <message>
        <source>This passage has no name, so it is now “%1”.</source>
        <translation>Ce passage n’a pas de nom&#xa0;; il s’appelle désormais «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Rename it and add the links that should lead to it.</source>
        <translation>Renommez-le et ajoutez les liens qui doivent y mener.</translation>
    </message>
    <message>
        <source>The passage at %1 is also named “%2”, so this one is now “%3”.</source>
        <translation>Un autre passage (%1) s’appelle aussi «&#xa0;%2&#xa0;»&#xa0;; celui-ci devient donc «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>All links lead to the earlier one. Change those that should lead here.</source>
        <translation>Tous les liens mènent au premier. Modifiez ceux qui doivent mener ici.</translation>
    </message>
    <message>
        <source>The macros for variables, conditions and effects have changed since they were exported, so they are kept as text, which only Twine obeys.</source>
        <translation>Les macros des variables, conditions et effets ont changé depuis leur export&#xa0;; elles sont donc gardées comme texte, que seul Twine exécute.</translation>
    </message>
    <message>
        <source>Undo the change, or enter them again; the note “%1” lists them.</source>
        <translation>Annulez la modification, ou saisissez-les à nouveau&#xa0;; l’annotation «&#xa0;%1&#xa0;» les énumère.</translation>
    </message>
    <message>
        <source>There is no passage “%1”, so the story starts at “%2”.</source>
        <translation>Il n’y a pas de passage «&#xa0;%1&#xa0;»&#xa0;; l’histoire commence donc à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>To start elsewhere, set the start in Twine, or “start” in StoryData.</source>
        <translation>Pour commencer ailleurs, définissez le début dans Twine, ou «&#xa0;start&#xa0;» dans StoryData.</translation>
    </message>
    <message>
        <source>The file is truncated: it ends before its story does.</source>
        <translation>Le fichier est tronqué&#xa0;: il se termine avant son histoire.</translation>
    </message>
    <message>
        <source>Download or copy it again, or publish it again from Twine.</source>
        <translation>Téléchargez-le ou copiez-le à nouveau, ou republiez-le depuis Twine.</translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation>Le champ de bataille</translation>
    </message>
    <message>
        <source>Ask how it was</source>
        <translation>Demander un avis</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Jusqu’au bout</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>The time for a turn at the lowest level. Higher levels give less.</source>
        <translation>La durée d’un tour au niveau le plus bas. Les niveaux supérieurs en laissent moins.</translation>
    </message>
    <message>
        <source>After each battle, ask how hard and how enjoyable it was</source>
        <translation>Après chaque combat, demander s’il était difficile et agréable</translation>
    </message>
    <message>
        <source>How well the player should do over each mission after the tutorial</source>
        <translation>La performance que le joueur devrait avoir au fil de chaque mission après le tutoriel</translation>
    </message>
    <message>
        <source>A gentle fall</source>
        <translation>Une pente douce</translation>
    </message>
    <message>
        <source>Have the learner play the rest of this mission at once</source>
        <translation>Faire jouer d’un coup la suite de cette mission à l’apprenant</translation>
    </message>
    <message>
        <source>End this mission here. Its turns are kept.</source>
        <translation>Arrêter cette mission ici. Ses tours sont conservés.</translation>
    </message>
    <message>
        <source>Play a game that fits itself to you</source>
        <translation>Jouez à un jeu qui s’adapte à vous</translation>
    </message>
    <message>
        <source>Four mages meet four monsters, and each mission is made from how the last ones went. The rules come from the project&apos;s domain.</source>
        <translation>Quatre mages affrontent quatre monstres, et chaque mission est créée d’après le déroulement des précédentes. Les règles viennent du domaine du projet.</translation>
    </message>
    <message>
        <source>A new player</source>
        <translation>Un nouveau joueur</translation>
    </message>
    <message>
        <source>Watch a gradual learner</source>
        <translation>Observer un apprenant progressif</translation>
    </message>
    <message>
        <source>Watch an all-or-none learner</source>
        <translation>Observer un apprenant tout ou rien</translation>
    </message>
    <message>
        <source>Preparing the mission…</source>
        <translation>Préparation de la mission…</translation>
    </message>
    <message>
        <source>There is nothing to play</source>
        <translation>Il n’y a rien à jouer</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Under what name should your turns be kept?</source>
        <translation>Sous quel nom garder vos tours&#xa0;?</translation>
    </message>
    <message>
        <source>Play mission</source>
        <translation>Jouer la mission</translation>
    </message>
    <message>
        <source>Click a number, or type it and press Enter.</source>
        <translation>Cliquez sur un nombre, ou tapez-le et appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>Mission %1</source>
        <translation>Mission %1</translation>
    </message>
    <message>
        <source>A simulated learner meets %1.</source>
        <translation>Un apprenant simulé affronte %1.</translation>
    </message>
    <message>
        <source>%1. Seconds for a turn: %2.</source>
        <translation>%1. Secondes par tour&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observer</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combattre</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Driven back</source>
        <translation>Repoussés</translation>
    </message>
    <message>
        <source>Flawless!</source>
        <translation>Sans faute&#xa0;!</translation>
    </message>
    <message>
        <source>%1 a turn, out of %2. Turns taken: %3.</source>
        <translation>%1 par tour, sur %2. Tours joués&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The model expected %1.</source>
        <translation>Le modèle attendait %1.</translation>
    </message>
    <message>
        <source>The mean score was %1.</source>
        <translation>Le score moyen était de %1.</translation>
    </message>
    <message>
        <source>The mean score was %1, and results lay about %2 from the curve.</source>
        <translation>Le score moyen était de %1, et les résultats étaient à environ %2 de la courbe.</translation>
    </message>
    <message>
        <source>%1 complete</source>
        <translation>%1&#xa0;: terminé</translation>
    </message>
    <message>
        <source>The next mission is fitted to these turns.</source>
        <translation>La prochaine mission est adaptée à ces tours.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Every turn so far is already in the project.</source>
        <translation>Tous les tours joués sont déjà dans le projet.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>How hard was that?</source>
        <translation>Était-ce difficile&#xa0;?</translation>
    </message>
    <message>
        <source>From 1 for very easy to 5 for very hard.</source>
        <translation>De 1 pour très facile à 5 pour très difficile.</translation>
    </message>
    <message>
        <source>How much did you enjoy it?</source>
        <translation>Cela vous a-t-il plu&#xa0;?</translation>
    </message>
    <message>
        <source>From 1 for not at all to 5 for very much.</source>
        <translation>De 1 pour pas du tout à 5 pour beaucoup.</translation>
    </message>
    <message>
        <source>Next mission</source>
        <translation>Mission suivante</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Forecast, with its 90% interval</source>
        <translation>Prévision, avec son intervalle à 90&#xa0;%</translation>
    </message>
    <message>
        <source>Target, forecast and result</source>
        <translation>Cible, prévision et résultat</translation>
    </message>
    <message>
        <source>Too slow</source>
        <translation>Trop lent</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>Super-effective!</source>
        <translation>Super efficace&#xa0;!</translation>
    </message>
    <message>
        <source>Effective</source>
        <translation>Efficace</translation>
    </message>
    <message>
        <source>Click an enemy or aim with the arrow keys. Click a spell or press its number.</source>
        <translation>Cliquez sur un ennemi ou visez avec les flèches. Cliquez sur un sort ou tapez son numéro.</translation>
    </message>
    <message>
        <source>%1 hesitates, and the turn is lost.</source>
        <translation>%1 hésite, et le tour est perdu.</translation>
    </message>
    <message>
        <source>%1 casts %2 at the %3: %4</source>
        <translation>%1 lance %2 sur %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>Staggered</source>
        <translation>Sonné</translation>
    </message>
    <message>
        <source>%1 %2 of %3 · %4</source>
        <translation>%1 %2 sur %3 · %4</translation>
    </message>
    <message>
        <source>%1 in a row!</source>
        <translation>%1 d’affilée&#xa0;!</translation>
    </message>
    <message>
        <source>Performance curve</source>
        <translation>Courbe de performance</translation>
    </message>
    <message>
        <source>Target: %1% of the player&apos;s reach, at %2%</source>
        <translation>Cible&#xa0;: %1&#xa0;% de la portée du joueur, à %2&#xa0;%</translation>
    </message>
    <message>
        <source>Target: %1, at %2%</source>
        <translation>Cible&#xa0;: %1, à %2&#xa0;%</translation>
    </message>
    <message>
        <source>Add a point here</source>
        <translation>Ajouter un point ici</translation>
    </message>
    <message>
        <source>Type its values</source>
        <translation>Saisir ses valeurs</translation>
    </message>
    <message>
        <source>Delete the point</source>
        <translation>Supprimer le point</translation>
    </message>
    <message>
        <source>To the next point</source>
        <translation>Jusqu’au point suivant</translation>
    </message>
    <message>
        <source>There is nothing to show yet.</source>
        <translation>Il n’y a encore rien à afficher.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Arrow keys go from point to point.</source>
        <translation>Les flèches passent d’un point à l’autre.</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>Afficher les valeurs</translation>
    </message>
    <message>
        <source>Position in the mission (%)</source>
        <translation>Position dans la mission (%)</translation>
    </message>
    <message>
        <source>Within reach</source>
        <translation>À portée</translation>
    </message>
    <message>
        <source>Your curve</source>
        <translation>Votre courbe</translation>
    </message>
    <message>
        <source>The project&apos;s file has been moved or removed.</source>
        <translation>Le fichier du projet a été déplacé ou supprimé.</translation>
    </message>
    <message>
        <source>If it is put back, saving goes on.</source>
        <translation>S’il est remis en place, l’enregistrement reprend.</translation>
    </message>
    <message>
        <source>All of the project is still here. File › Save a copy keeps it elsewhere.</source>
        <translation>Tout le projet est encore là. Fichier › Enregistrer une copie le garde ailleurs.</translation>
    </message>
    <message>
        <source>Your latest changes are not saved. File › Save a copy keeps them elsewhere.</source>
        <translation>Vos dernières modifications ne sont pas enregistrées. Fichier › Enregistrer une copie les garde ailleurs.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Export book</source>
        <translation>Exporter le livre</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Export de %1</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 a été exporté.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export as %1…</source>
        <translation>Exporter en %1…</translation>
    </message>
    <message>
        <source>Export as %1</source>
        <translation>Exporter en %1</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>sans-titre</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Ajouté</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Supprimé</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifié</translation>
    </message>
    <message numerus="yes">
        <source>%Ln passage(s)</source>
        <translation>
            <numerusform>%Ln passage</numerusform>
            <numerusform>%Ln passages</numerusform>
        </translation>
    </message>
    <message>
        <source>Story graph</source>
        <translation>Graphe de l’histoire</translation>
    </message>
    <message>
        <source>A secret link</source>
        <translation>Un lien secret</translation>
    </message>
    <message>
        <source>Only if %1</source>
        <translation>Seulement si %1</translation>
    </message>
    <message>
        <source>The project is as it was. If memory ran out, try with less data.</source>
        <translation>Le projet est inchangé. Si la mémoire a manqué, essayez avec moins de données.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Who played the turn</source>
        <translation>Qui a joué le tour</translation>
    </message>
    <message>
        <source>What the game set, such as an enemy type or a puzzle</source>
        <translation>Ce que le jeu a proposé, comme un type d’ennemi ou une énigme</translation>
    </message>
    <message>
        <source>The order of the rows</source>
        <translation>L’ordre des lignes</translation>
    </message>
    <message>
        <source>A turn number or a timestamp</source>
        <translation>Un numéro de tour ou un horodatage</translation>
    </message>
    <message>
        <source>How hard the task was made, as a whole number from 0</source>
        <translation>La difficulté donnée à la tâche, en nombre entier à partir de 0</translation>
    </message>
    <message>
        <source>The mission or session of the turn</source>
        <translation>La mission ou la session du tour</translation>
    </message>
    <message>
        <source>The battle or round of the turn</source>
        <translation>Le combat ou la manche du tour</translation>
    </message>
    <message>
        <source>What each row&apos;s outcome measures, if rows differ in that</source>
        <translation>Ce que mesure le résultat de chaque ligne, si cela varie de l’une à l’autre</translation>
    </message>
    <message>
        <source>You will be asked, unless later rows settle it.</source>
        <translation>La question vous sera posée, sauf si les lignes suivantes la règlent.</translation>
    </message>
    <message>
        <source>As turns</source>
        <translation>Lu comme tours</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message>
        <source>Which columns of %1 hold what?</source>
        <translation>Que contient chaque colonne de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Tick several outcomes, such as accuracy and time taken, and each gets a model of its own.</source>
        <translation>Cochez plusieurs résultats, comme la précision et le temps mis, et chacun aura son propre modèle.</translation>
    </message>
    <message>
        <source>Choose a player, a task and at least one outcome.</source>
        <translation>Choisissez un joueur, une tâche et au moins un résultat.</translation>
    </message>
    <message>
        <source>In the first rows: players %1, tasks %2, measures %3.</source>
        <translation>Dans les premières lignes&#xa0;: joueurs %1, tâches %2, mesures %3.</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>Import de %1</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>Books (%1)</source>
        <translation>Livres (%1)</translation>
    </message>
    <message>
        <source>New boo&amp;k…</source>
        <translation>Nouveau li&amp;vre…</translation>
    </message>
    <message>
        <source>New book from constraints…</source>
        <translation>Nouveau livre par contraintes…</translation>
    </message>
    <message>
        <source>Import &amp;book…</source>
        <translation>Importer un &amp;livre…</translation>
    </message>
    <message>
        <source>Import &amp;folder of pages…</source>
        <translation>Importer un &amp;dossier de pages…</translation>
    </message>
    <message>
        <source>E&amp;xport book…</source>
        <translation>E&amp;xporter le livre…</translation>
    </message>
    <message>
        <source>Import &amp;ratings…</source>
        <translation>Importer des no&amp;tes…</translation>
    </message>
    <message>
        <source>Import play-style &amp;labels…</source>
        <translation>Importer des ét&amp;iquettes de style…</translation>
    </message>
    <message>
        <source>Import &amp;play log…</source>
        <translation>Importer un &amp;journal de jeu…</translation>
    </message>
    <message>
        <source>Import &amp;curve…</source>
        <translation>Importer une &amp;courbe…</translation>
    </message>
    <message>
        <source>Import &amp;domain…</source>
        <translation>Importer un do&amp;maine…</translation>
    </message>
    <message>
        <source>Use the spell-battles domain</source>
        <translation>Utiliser le domaine spell-battles</translation>
    </message>
    <message>
        <source>Train story model</source>
        <translation>Entraîner le modèle d’histoires</translation>
    </message>
    <message>
        <source>Train skill model</source>
        <translation>Entraîner le modèle de compétences</translation>
    </message>
    <message>
        <source>What is the book called?</source>
        <translation>Comment s’appelle le livre&#xa0;?</translation>
    </message>
    <message>
        <source>New book</source>
        <translation>Nouveau livre</translation>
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
        <translation>Tableaux (%1)</translation>
    </message>
    <message>
        <source>Domains (%1)</source>
        <translation>Domaines (%1)</translation>
    </message>
    <message>
        <source>Training the story model</source>
        <translation>Entraînement du modèle d’histoires</translation>
    </message>
    <message>
        <source>Training the skill model</source>
        <translation>Entraînement du modèle de compétences</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Copier en %1</translation>
    </message>
    <message>
        <source>Start with a book</source>
        <translation>Commencez par un livre</translation>
    </message>
    <message>
        <source>Import a gamebook with numbered sections, or a Twine story, or begin with a blank page. You can also drop a file on this window.</source>
        <translation>Importez un livre-jeu à sections numérotées ou une histoire Twine, ou partez d’une page blanche. Vous pouvez aussi déposer un fichier sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Running an experiment</source>
        <translation>Expérience en cours</translation>
    </message>
    <message>
        <source>Resuming an experiment</source>
        <translation>Reprise d’une expérience</translation>
    </message>
    <message>
        <source>Kind of experiment</source>
        <translation>Genre d’expérience</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>E&amp;xpérience</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Balayages</translation>
    </message>
    <message>
        <source>Ready-made studies</source>
        <translation>Études prédéfinies</translation>
    </message>
    <message>
        <source>Stored runs</source>
        <translation>Exécutions enregistrées</translation>
    </message>
    <message>
        <source>Which settings predict best?</source>
        <translation>Quels réglages prédisent le mieux&#xa0;?</translation>
    </message>
    <message>
        <source>A sweep trains a model for each value of a setting, and measures it on data that it has not seen. Choose what to vary, then press Run sweep.</source>
        <translation>Un balayage entraîne un modèle pour chaque valeur d’un réglage, et le mesure sur des données qu’il n’a pas vues. Choisissez ce qui varie, puis cliquez sur «&#xa0;Lancer le balayage&#xa0;».</translation>
    </message>
    <message>
        <source>The papers&apos; experiments, on your data</source>
        <translation>Les expériences des articles, sur vos données</translation>
    </message>
    <message>
        <source>Choose a study, then press Run study. Its table and charts can be exported for a paper.</source>
        <translation>Choisissez une étude, puis cliquez sur «&#xa0;Lancer l’étude&#xa0;». Son tableau et ses graphiques peuvent être exportés pour un article.</translation>
    </message>
    <message>
        <source>Start with some data</source>
        <translation>Commencez par des données</translation>
    </message>
    <message>
        <source>Experiments measure how well models predict ratings or play logs.</source>
        <translation>Les expériences mesurent avec quelle justesse les modèles prédisent les notes ou les journaux de jeu.</translation>
    </message>
    <message>
        <source>Run study</source>
        <translation>Lancer l’étude</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Conception</translation>
    </message>
    <message>
        <source>This needs ratings.</source>
        <translation>Il faut des notes.</translation>
    </message>
    <message>
        <source>This needs a play log.</source>
        <translation>Il faut un journal de jeu.</translation>
    </message>
    <message>
        <source>Simulated readers need a book with style labels.</source>
        <translation>Les lecteurs simulés ont besoin d’un livre avec des étiquettes de style.</translation>
    </message>
    <message>
        <source>Simulated players need a game.</source>
        <translation>Les joueurs simulés ont besoin d’un jeu.</translation>
    </message>
    <message>
        <source>No readings have been recorded yet. Serve the project in study mode, and give its address to some readers.</source>
        <translation>Aucune lecture n’a encore été enregistrée. Démarrez le serveur en mode étude, et donnez son adresse à quelques lecteurs.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>The same seed gives the same results.</source>
        <translation>La même graine donne les mêmes résultats.</translation>
    </message>
    <message>
        <source>Whose data</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Also measure</source>
        <translation>Mesurer aussi</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Run again on today&apos;s data</source>
        <translation>Relancer sur les données actuelles</translation>
    </message>
    <message>
        <source>Use best as model</source>
        <translation>Adopter le meilleur</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Rapport…</translation>
    </message>
    <message>
        <source>Delete this run</source>
        <translation>Supprimer cette exécution</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>The command that repeats this run</source>
        <translation>La commande qui reproduit cette exécution</translation>
    </message>
    <message>
        <source>Points appear here as they finish.</source>
        <translation>Les points apparaissent ici au fur et à mesure.</translation>
    </message>
    <message>
        <source>Copy the command that repeats this run</source>
        <translation>Copier la commande qui reproduit cette exécution</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Commande copiée.</translation>
    </message>
    <message>
        <source>Trains a model with this cell&apos;s settings on all of the data</source>
        <translation>Entraîne un modèle sur toutes les données avec les réglages de cette cellule</translation>
    </message>
    <message>
        <source>Export report</source>
        <translation>Exporter le rapport</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Page web (*.html)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Écriture du rapport</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 a été écrit.</translation>
    </message>
    <message>
        <source>Use selected as model</source>
        <translation>Adopter la sélection</translation>
    </message>
    <message>
        <source>Select rows to compare others.</source>
        <translation>Sélectionnez des lignes pour en comparer d’autres.</translation>
    </message>
    <message>
        <source>Run sweep</source>
        <translation>Lancer le balayage</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédire</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Faire varier</translation>
    </message>
    <message>
        <source>Also vary</source>
        <translation>Et aussi</translation>
    </message>
    <message>
        <source>The method&apos;s other settings</source>
        <translation>Autres réglages de la méthode</translation>
    </message>
    <message>
        <source>Values of setting %1</source>
        <translation>Valeurs du réglage %1</translation>
    </message>
    <message>
        <source>A range such as 3..9, with a step as 0.1..0.5:0.1 or a factor as 1..1000x10, or a list such as 1,2,5</source>
        <translation>Une plage comme 3..9, avec un pas comme 0.1..0.5:0.1 ou un facteur comme 1..1000x10, ou une liste comme 1,2,5</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Vary two different settings.</source>
        <translation>Faites varier deux réglages différents.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cellule</numerusform>
            <numerusform>%n cellules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n other method(s)</source>
        <translation>
            <numerusform>%1, et %n autre méthode</numerusform>
            <numerusform>%1, et %n autres méthodes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a low and a high scorer</source>
        <translation>Ajouter un faible et un fort</translation>
    </message>
    <message>
        <source>Players who are drawn</source>
        <translation>Joueurs tracés</translation>
    </message>
    <message>
        <source>The curve is relative, so each player is measured against targets of their own. The chart draws the first player&apos;s.</source>
        <translation>La courbe est relative&#xa0;: chaque joueur est donc comparé à ses propres cibles. Le graphique trace celles du premier.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Design for this player</source>
        <translation>Concevoir pour ce joueur</translation>
    </message>
    <message>
        <source>A mission for each, side by side…</source>
        <translation>Une mission chacun, côte à côte…</translation>
    </message>
    <message>
        <source>Player to add</source>
        <translation>Joueur à ajouter</translation>
    </message>
    <message>
        <source>One from a tenth of the way up the model&apos;s ranking of the players, and one from a tenth of the way down</source>
        <translation>Un joueur à un dixième du bas du classement du modèle, et un autre à un dixième du haut</translation>
    </message>
    <message>
        <source>Make the mission for this player instead</source>
        <translation>Créer plutôt la mission pour ce joueur</translation>
    </message>
    <message>
        <source>Mean forecast</source>
        <translation>Prévision moy.</translation>
    </message>
    <message>
        <source>From the curve</source>
        <translation>Écart</translation>
    </message>
    <message numerus="yes">
        <source>See how up to %n other player(s) would do on this same mission.</source>
        <translation>
            <numerusform>Voyez comment %n autre joueur s’en sortirait sur cette même mission.</numerusform>
            <numerusform>Voyez comment jusqu’à %n autres joueurs s’en sortiraient sur cette même mission.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;New curve…</source>
        <translation>&amp;Nouvelle courbe…</translation>
    </message>
    <message>
        <source>New curve</source>
        <translation>Nouvelle courbe</translation>
    </message>
    <message>
        <source>What should the curve be called?</source>
        <translation>Quel nom donner à la courbe&#xa0;?</translation>
    </message>
    <message>
        <source>My curve</source>
        <translation>Ma courbe</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>&amp;Follow other measures too</source>
        <translation>Suivre aussi d’autres &amp;mesures</translation>
    </message>
    <message>
        <source>E&amp;xport this curve…</source>
        <translation>E&amp;xporter cette courbe…</translation>
    </message>
    <message>
        <source>Export &amp;all curves…</source>
        <translation>Exporter &amp;toutes les courbes…</translation>
    </message>
    <message>
        <source>Export all as an Unreal curve &amp;table…</source>
        <translation>Tout exporter en table de courbes &amp;Unreal…</translation>
    </message>
    <message>
        <source>Export curves</source>
        <translation>Exporter les courbes</translation>
    </message>
    <message>
        <source>curves</source>
        <translation>courbes</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>No curve is of another measure</source>
        <translation>Aucune courbe d’une autre mesure</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>The curve&apos;s points</source>
        <translation>Les points de la courbe</translation>
    </message>
    <message>
        <source>Delete point</source>
        <translation>Supprimer le point</translation>
    </message>
    <message>
        <source>The same for everyone</source>
        <translation>Les mêmes pour tous</translation>
    </message>
    <message>
        <source>Relative to each player</source>
        <translation>Relatives à chaque joueur</translation>
    </message>
    <message>
        <source>An absolute curve gives performances. A relative one runs from 0%, the lowest that a player can be brought to, to 100%, the highest.</source>
        <translation>Une courbe absolue donne des performances. Une courbe relative va de 0&#xa0;%, le plus bas où l’on puisse amener un joueur, à 100&#xa0;%, le plus haut.</translation>
    </message>
    <message>
        <source>Which of the play log&apos;s measures the curve is drawn in</source>
        <translation>La mesure du journal de jeu dans laquelle la courbe est tracée</translation>
    </message>
    <message>
        <source>Add point</source>
        <translation>Ajouter un point</translation>
    </message>
    <message>
        <source>Give this curve a ready-made shape:</source>
        <translation>Donner une forme prédéfinie à la courbe&#xa0;:</translation>
    </message>
    <message>
        <source>Make the curve relative</source>
        <translation>Rendre la courbe relative</translation>
    </message>
    <message>
        <source>Make the curve absolute</source>
        <translation>Rendre la courbe absolue</translation>
    </message>
    <message>
        <source>Change the curve&apos;s measure</source>
        <translation>Changer la mesure de la courbe</translation>
    </message>
    <message>
        <source>Shape the curve as “%1”</source>
        <translation>Donner à la courbe la forme «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The domain&apos;s own</source>
        <translation>Celle du domaine</translation>
    </message>
    <message>
        <source>Position (%)</source>
        <translation>Position (%)</translation>
    </message>
    <message>
        <source>Of reach (%)</source>
        <translation>Portée (%)</translation>
    </message>
    <message>
        <source>To the next</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Edit curve</source>
        <translation>Modifier la courbe</translation>
    </message>
    <message>
        <source>The forecast lies about %1 from the curve.</source>
        <translation>La prévision est à environ %1 de la courbe.</translation>
    </message>
    <message>
        <source>Your edit took the cost from %L1 to %L2; lower is better.</source>
        <translation>Votre modification a fait passer le coût de %L1 à %L2&#xa0;; plus il est bas, mieux c’est.</translation>
    </message>
    <message>
        <source>The search also avoids doubtful forecasts and repeated tasks. To put the curve first, lower those two weights under Score.</source>
        <translation>La recherche évite aussi les prévisions incertaines et les tâches répétées. Pour privilégier la courbe, baissez ces deux poids dans Score.</translation>
    </message>
    <message>
        <source>About the mission</source>
        <translation>À propos de la mission</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>The mission&apos;s story will stand here.</source>
        <translation>L’histoire de la mission s’affichera ici.</translation>
    </message>
    <message>
        <source>Share of the player&apos;s reach</source>
        <translation>Part de la portée du joueur</translation>
    </message>
    <message>
        <source>Rename, duplicate, delete, import or export curves</source>
        <translation>Renommer, dupliquer, supprimer, importer ou exporter des courbes</translation>
    </message>
    <message>
        <source>Export the mission</source>
        <translation>Exporter la mission</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dessiner</translation>
    </message>
    <message>
        <source>Draw the curve freehand. The line is reduced to a few points.</source>
        <translation>Dessiner la courbe à main levée. Le trait est réduit à quelques points.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translation>Aimanter</translation>
    </message>
    <message>
        <source>Move points in round steps. Hold Shift while dragging for the opposite.</source>
        <translation>Déplacer les points par valeurs rondes. Maintenez Maj en faisant glisser pour l’effet inverse.</translation>
    </message>
    <message>
        <source>Drag the round points. Double-click adds one; right-click for more.</source>
        <translation>Faites glisser les points ronds. Double-clic pour en ajouter, clic droit pour plus d’options.</translation>
    </message>
    <message>
        <source>Draw across the chart. Turn Draw off to move single points.</source>
        <translation>Dessinez sur le graphique. Désactivez Dessiner pour déplacer les points un à un.</translation>
    </message>
    <message>
        <source>How well the mission fits</source>
        <translation>Adéquation de la mission</translation>
    </message>
    <message numerus="yes">
        <source>It is for %1, the most typical of %Ln player(s). Some of the others are drawn too.</source>
        <translation>
            <numerusform>Elle est conçue pour %1, le plus typique sur %Ln joueur. Quelques autres sont aussi tracés.</numerusform>
            <numerusform>Elle est conçue pour %1, le plus typique des %Ln joueurs. Quelques autres sont aussi tracés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Roll the mission again</source>
        <translation>Relancer la mission</translation>
    </message>
    <message>
        <source>Mending the story</source>
        <translation>Réparation de l’histoire</translation>
    </message>
    <message>
        <source>Mend the story</source>
        <translation>Réparer l’histoire</translation>
    </message>
    <message>
        <source>Open “%1”</source>
        <translation>Ouvrir «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The model that this mission was made with is gone, so the newest one forecasts it.</source>
        <translation>Le modèle qui a servi à créer cette mission n’existe plus&#xa0;; la prévision vient donc du plus récent.</translation>
    </message>
    <message>
        <source>The domain&apos;s text</source>
        <translation>Le texte du domaine</translation>
    </message>
    <message>
        <source>Tab indents. Escape leaves the text.</source>
        <translation>Tab indente. Échap quitte le texte.</translation>
    </message>
    <message>
        <source>Outline of the domain</source>
        <translation>Plan du domaine</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Erreurs et avertissements</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>Abandonner le brouillon</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Another sample</source>
        <translation>Autre exemple</translation>
    </message>
    <message>
        <source>A sample mission</source>
        <translation>Exemple de mission</translation>
    </message>
    <message>
        <source>Describe your game</source>
        <translation>Décrivez votre jeu</translation>
    </message>
    <message>
        <source>A domain lists a game&apos;s tasks, characters and story events. With a play log in the project, one click makes a domain from its tasks. Or start from a built-in one, or from a file.</source>
        <translation>Un domaine énumère les tâches, les personnages et les événements narratifs d’un jeu. Si le projet a un journal de jeu, un clic suffit pour créer un domaine avec ses tâches. Vous pouvez aussi partir d’un domaine intégré ou d’un fichier.</translation>
    </message>
    <message>
        <source>The built-in “%1”</source>
        <translation>Le domaine intégré «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Setting the domain</source>
        <translation>Définition du domaine</translation>
    </message>
    <message>
        <source>Your unfinished draft of “%1”</source>
        <translation>Votre brouillon inachevé de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Export domain</source>
        <translation>Exporter le domaine</translation>
    </message>
    <message>
        <source>No mission is possible. The list says why.</source>
        <translation>Aucune mission n’est possible. La liste indique pourquoi.</translation>
    </message>
    <message>
        <source>A sample comes once the errors are corrected.</source>
        <translation>Un exemple apparaîtra une fois les erreurs corrigées.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s). Your draft is kept, and missions use the last version without any.</source>
        <translation>
            <numerusform>%n erreur. Votre brouillon est conservé, et les missions utilisent la dernière version sans erreur.</numerusform>
            <numerusform>%n erreurs. Votre brouillon est conservé, et les missions utilisent la dernière version sans erreur.</numerusform>
        </translation>
    </message>
    <message>
        <source>No mission can be made from this yet.</source>
        <translation>Aucune mission ne peut encore en être tirée.</translation>
    </message>
    <message>
        <source>No errors. Missions use this as you type.</source>
        <translation>Aucune erreur. Les missions suivent votre saisie.</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Other words</source>
        <translation>Reformuler</translation>
    </message>
    <message>
        <source>Replace or insert</source>
        <translation>Remplacer ou insérer</translation>
    </message>
    <message>
        <source>Story events that can happen here</source>
        <translation>Événements narratifs possibles ici</translation>
    </message>
    <message>
        <source>Choose a challenge or a story event on the timeline to change it by hand. What has been played stays as it is.</source>
        <translation>Choisissez un défi ou un événement narratif sur la frise pour le modifier à la main. Ce qui a été joué reste tel quel.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Replace it with</source>
        <translation>Le remplacer par</translation>
    </message>
    <message>
        <source>Insert before it</source>
        <translation>Insérer avant</translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation>Utiliser celui-ci</translation>
    </message>
    <message>
        <source>The domain sets the number of challenges, and each needs the event that leads to it.</source>
        <translation>Le domaine fixe le nombre de défis, et chacun a besoin de l’événement qui y mène.</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Tâche %1</translation>
    </message>
    <message numerus="yes">
        <source>(Leaves %n problem(s) in the story.)</source>
        <translation>
            <numerusform>(Laisse %n problème dans l’histoire.)</numerusform>
            <numerusform>(Laisse %n problèmes dans l’histoire.)</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing else can happen here.</source>
        <translation>Rien d’autre ne peut se produire ici.</translation>
    </message>
    <message>
        <source>Edit challenge</source>
        <translation>Modifier le défi</translation>
    </message>
    <message>
        <source>Replace story event</source>
        <translation>Remplacer l’événement narratif</translation>
    </message>
    <message>
        <source>Insert story event</source>
        <translation>Insérer un événement narratif</translation>
    </message>
    <message>
        <source>Reword story event</source>
        <translation>Reformuler l’événement narratif</translation>
    </message>
    <message>
        <source>Move event</source>
        <translation>Déplacer l’événement</translation>
    </message>
    <message>
        <source>Remove story event</source>
        <translation>Supprimer l’événement narratif</translation>
    </message>
    <message>
        <source>E&amp;xport the mission</source>
        <translation>E&amp;xporter la mission</translation>
    </message>
    <message>
        <source>Markdown, to read</source>
        <translation>Markdown, pour la lecture</translation>
    </message>
    <message>
        <source>JSON, for a game</source>
        <translation>JSON, pour un jeu</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV, pour un tableur</translation>
    </message>
    <message>
        <source>Export mission</source>
        <translation>Exporter la mission</translation>
    </message>
    <message>
        <source>&amp;Roll again</source>
        <translation>&amp;Relancer</translation>
    </message>
    <message>
        <source>Another mission, with the next seed. What is locked or played stays.</source>
        <translation>Une autre mission, avec la graine suivante. Ce qui est verrouillé ou joué reste.</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Verrouiller</translation>
    </message>
    <message>
        <source>Keep the chosen event when the rest is rolled again</source>
        <translation>Garder l’événement choisi quand le reste est relancé</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Lock the s&amp;tory</source>
        <translation>Verrouiller l’&amp;histoire</translation>
    </message>
    <message>
        <source>Keep every story event, so that only the challenges follow the curve</source>
        <translation>Garder tous les événements narratifs, pour que seuls les défis suivent la courbe</translation>
    </message>
    <message>
        <source>&amp;Plan the rest…</source>
        <translation>&amp;Planifier la suite…</translation>
    </message>
    <message>
        <source>For a player who is partway through: keep what they have played, and plan the remainder again</source>
        <translation>Pour un joueur en cours de mission&#xa0;: garder ce qu’il a joué et replanifier la suite</translation>
    </message>
    <message>
        <source>&amp;Mend the story</source>
        <translation>Rép&amp;arer l’histoire</translation>
    </message>
    <message>
        <source>Have the planner repair what your edits broke, and keep what is locked</source>
        <translation>Faire réparer par le planificateur ce que vos modifications ont rompu, en gardant ce qui est verrouillé</translation>
    </message>
    <message>
        <source>Start &amp;afresh</source>
        <translation>Repartir de &amp;zéro</translation>
    </message>
    <message>
        <source>Forget the locks, the edits and what was played</source>
        <translation>Oublier les verrous, les modifications et ce qui a été joué</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>Keep this mission in the project, with its seed, model and curve</source>
        <translation>Garder cette mission dans le projet, avec sa graine, son modèle et sa courbe</translation>
    </message>
    <message>
        <source>What should the mission be called?</source>
        <translation>Quel nom donner à la mission&#xa0;?</translation>
    </message>
    <message>
        <source>Lock event</source>
        <translation>Verrouiller l’événement</translation>
    </message>
    <message>
        <source>Unlock event</source>
        <translation>Déverrouiller l’événement</translation>
    </message>
    <message>
        <source>Lock the story</source>
        <translation>Verrouiller l’histoire</translation>
    </message>
    <message>
        <source>Unlock the story</source>
        <translation>Déverrouiller l’histoire</translation>
    </message>
    <message>
        <source>Missions are fitted to how players have played</source>
        <translation>Les missions s’adaptent à la façon dont les joueurs ont joué</translation>
    </message>
    <message>
        <source>The data are in. Now learn from them</source>
        <translation>Les données sont là. Place à l’apprentissage</translation>
    </message>
    <message>
        <source>Train a model with the usual settings here, or choose your own in the Players workspace.</source>
        <translation>Entraînez ici un modèle avec les réglages habituels, ou choisissez les vôtres dans l’espace Joueurs.</translation>
    </message>
    <message>
        <source>Which game are the missions for?</source>
        <translation>À quel jeu les missions sont-elles destinées&#xa0;?</translation>
    </message>
    <message>
        <source>A domain lists a game&apos;s tasks and story events. Start one from the tasks in your play log, or use the built-in spell game. The Domain tab has more.</source>
        <translation>Un domaine énumère les tâches et les événements narratifs d’un jeu. Créez-en un avec les tâches de votre journal de jeu, ou utilisez le jeu de sorts intégré. L’onglet Domaine offre d’autres possibilités.</translation>
    </message>
    <message>
        <source>Draw how the mission should go</source>
        <translation>Dessinez le déroulement de la mission</translation>
    </message>
    <message>
        <source>A curve says how well the player should do, from the first challenge to the last.</source>
        <translation>Une courbe indique la performance que le joueur devrait avoir, du premier au dernier défi.</translation>
    </message>
    <message>
        <source>The mission&apos;s story</source>
        <translation>L’histoire de la mission</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>Problème&#xa0;: %1</translation>
    </message>
    <message>
        <source>Played up to here.</source>
        <translation>Joué jusqu’ici.</translation>
    </message>
    <message>
        <source>&amp;Curve</source>
        <translation>&amp;Courbe</translation>
    </message>
    <message>
        <source>&amp;Mission</source>
        <translation>&amp;Mission</translation>
    </message>
    <message>
        <source>Design a mission</source>
        <translation>Concevoir une mission</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Test de jeu</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistrées</translation>
    </message>
    <message>
        <source>Start a domain from the play log</source>
        <translation>Créer un domaine d’après le journal</translation>
    </message>
    <message>
        <source>Starting a domain</source>
        <translation>Création d’un domaine</translation>
    </message>
    <message>
        <source>The mission that you edited by hand has not been saved.</source>
        <translation>La mission que vous avez modifiée à la main n’a pas été enregistrée.</translation>
    </message>
    <message>
        <source>What is played</source>
        <translation>Ce qui est joué</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Try it on hundreds of simulated players</source>
        <translation>Essayez-la sur des centaines de joueurs simulés</translation>
    </message>
    <message>
        <source>Have them all play the mission that you are designing, or give each a campaign of missions made for them along your curve. Then see how widely their scores spread.</source>
        <translation>Faites-leur jouer à tous la mission que vous concevez, ou donnez à chacun une campagne de missions créées pour lui selon votre courbe. Voyez ensuite la dispersion de leurs scores.</translation>
    </message>
    <message>
        <source>This mission, for everyone</source>
        <translation>Cette mission, pour tous</translation>
    </message>
    <message>
        <source>A campaign fitted to each</source>
        <translation>Une campagne adaptée à chacun</translation>
    </message>
    <message>
        <source>How many missions each plays in a row</source>
        <translation>Le nombre de missions que chacun joue à la suite</translation>
    </message>
    <message>
        <source>The design has changed since this playtest.</source>
        <translation>La conception a changé depuis ce test de jeu.</translation>
    </message>
    <message>
        <source>Gradual learners</source>
        <translation>Apprenants progressifs</translation>
    </message>
    <message>
        <source>All-or-none learners</source>
        <translation>Apprenants tout ou rien</translation>
    </message>
    <message>
        <source>Simulated from the skill model</source>
        <translation>Simulés d’après le modèle</translation>
    </message>
    <message>
        <source>Everyone played the mission “%1”.</source>
        <translation>Tous ont joué la mission «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Each played missions of their own along “%1”.</source>
        <translation>Chacun a joué ses propres missions selon «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Playtesting</source>
        <translation>Test de jeu en cours</translation>
    </message>
    <message>
        <source>Challenges played</source>
        <translation>Défis joués</translation>
    </message>
    <message>
        <source>The play log already holds these turns</source>
        <translation>Le journal de jeu contient déjà ces tours</translation>
    </message>
    <message>
        <source>Plan the rest again</source>
        <translation>Replanifier la suite</translation>
    </message>
    <message>
        <source>Plan the rest</source>
        <translation>Planifier la suite</translation>
    </message>
    <message>
        <source>Say how far the player has come, and what they scored where it was not as forecast. That much stays, and the rest is fitted to what it shows.</source>
        <translation>Indiquez où en est le joueur, et ses scores là où ils diffèrent de la prévision. Cette partie reste, et la suite est adaptée à ce qu’elle révèle.</translation>
    </message>
    <message>
        <source>Go on designing it, with its player, curve, model and seed</source>
        <translation>Reprendre sa conception, avec son joueur, sa courbe, son modèle et sa graine</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>No mission has been saved yet</source>
        <translation>Aucune mission n’a encore été enregistrée</translation>
    </message>
    <message>
        <source>Press Save when you have one that you like. It is kept here with its seed, model and curve.</source>
        <translation>Cliquez sur Enregistrer quand une mission vous plaît. Elle est gardée ici avec sa graine, son modèle et sa courbe.</translation>
    </message>
    <message>
        <source>Rename mission</source>
        <translation>Renommer la mission</translation>
    </message>
    <message>
        <source>Use the domain&apos;s weights</source>
        <translation>Utiliser les poids du domaine</translation>
    </message>
    <message>
        <source>This mission did not come straight from a search.</source>
        <translation>Cette mission n’est pas directement issue d’une recherche.</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>À minimiser</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Poids de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The fitness that the genetic algorithm makes as small as it can</source>
        <translation>La fonction d’évaluation que l’algorithme génétique cherche à minimiser</translation>
    </message>
    <message>
        <source>By the events&apos; durations</source>
        <translation>Selon la durée des événements</translation>
    </message>
    <message>
        <source>Evenly</source>
        <translation>Régulier</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Change spacing</source>
        <translation>Changer l’espacement</translation>
    </message>
    <message>
        <source>Change seed</source>
        <translation>Changer la graine</translation>
    </message>
    <message>
        <source>Change weight</source>
        <translation>Changer le poids</translation>
    </message>
    <message>
        <source>The newest</source>
        <translation>Le plus récent</translation>
    </message>
    <message numerus="yes">
        <source>Wanted: %1, found %n time(s)</source>
        <translation>
            <numerusform>Souhaité&#xa0;: %1, trouvé %n fois</numerusform>
            <numerusform>Souhaité&#xa0;: %1, trouvé %n fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unwanted: %1, found %n time(s)</source>
        <translation>
            <numerusform>Indésirable&#xa0;: %1, trouvé %n fois</numerusform>
            <numerusform>Indésirable&#xa0;: %1, trouvé %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Each player&apos;s mission</source>
        <translation>La mission de chaque joueur</translation>
    </message>
    <message>
        <source>Save missions</source>
        <translation>Enregistrer les missions</translation>
    </message>
    <message>
        <source>A mission for each player</source>
        <translation>Une mission par joueur</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>Tout enregistrer</translation>
    </message>
    <message>
        <source>Export all</source>
        <translation>Tout exporter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Each of these is fitted to its player, along the curve “%1”.</source>
        <translation>Chacune est adaptée à son joueur, selon la courbe «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Mission timeline</source>
        <translation>Frise de la mission</translation>
    </message>
    <message>
        <source>Already played.</source>
        <translation>Déjà joué.</translation>
    </message>
    <message>
        <source>Locked: it stays when the rest is rolled again.</source>
        <translation>Verrouillé&#xa0;: reste en place quand le reste est relancé.</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n de plus</numerusform>
            <numerusform>%n de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Version %1: %2 from the curve, cost %3</source>
        <translation>Version %1&#xa0;: à %2 de la courbe, coût %3</translation>
    </message>
    <message>
        <source>Unlike version 1 in %1% of its story, %2% of its cast and %3% of its tasks.</source>
        <translation>Diffère de la version 1 par %1&#xa0;% de son histoire, %2&#xa0;% de sa distribution et %3&#xa0;% de ses tâches.</translation>
    </message>
    <message>
        <source>Versions of the mission</source>
        <translation>Versions de la mission</translation>
    </message>
    <message>
        <source>Choose version %1</source>
        <translation>Choisir la version %1</translation>
    </message>
    <message>
        <source>Looking for other versions…</source>
        <translation>Recherche d’autres versions…</translation>
    </message>
    <message>
        <source>These all follow the curve and keep what is locked. Click one to take it.</source>
        <translation>Toutes suivent la courbe et gardent ce qui est verrouillé. Cliquez sur l’une d’elles pour l’adopter.</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrice</translation>
    </message>
    <message>
        <source>Rows for each player</source>
        <translation>Lignes par joueur</translation>
    </message>
    <message>
        <source>Rows for each item</source>
        <translation>Lignes par objet</translation>
    </message>
    <message>
        <source>Charts of the data</source>
        <translation>Graphiques des données</translation>
    </message>
    <message>
        <source>The sparse matrix of prefixes or tasks by players</source>
        <translation>La matrice creuse des préfixes ou des tâches par joueur</translation>
    </message>
    <message>
        <source>The distribution of ratings or performances</source>
        <translation>La distribution des notes ou des performances</translation>
    </message>
    <message>
        <source>Per player</source>
        <translation>Par joueur</translation>
    </message>
    <message>
        <source>The distribution of rows over players</source>
        <translation>La répartition des lignes entre les joueurs</translation>
    </message>
    <message>
        <source>Per item</source>
        <translation>Par objet</translation>
    </message>
    <message>
        <source>The distribution of rows over prefixes or tasks</source>
        <translation>La répartition des lignes entre les préfixes ou les tâches</translation>
    </message>
    <message>
        <source>How many rows each passage or task has</source>
        <translation>Le nombre de lignes de chaque passage ou tâche</translation>
    </message>
    <message>
        <source>The trace of the selected players</source>
        <translation>Le parcours des joueurs sélectionnés</translation>
    </message>
    <message>
        <source>Coverage by the selected players</source>
        <translation>Couverture par les joueurs sélectionnés</translation>
    </message>
    <message>
        <source>No ratings yet</source>
        <translation>Pas encore de notes</translation>
    </message>
    <message>
        <source>No plays yet</source>
        <translation>Pas encore de tours joués</translation>
    </message>
    <message>
        <source>Import a table with the columns player, book, prefix and rating, or player, item and rating. Ratings that are kept in the Read workspace show here too.</source>
        <translation>Importez un tableau avec les colonnes player, book, prefix et rating, ou player, item et rating. Les notes gardées dans l’espace Lire apparaissent aussi ici.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Exclure</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Inclure</translation>
    </message>
    <message>
        <source>Keep the selected rows, but leave them out of training and prediction</source>
        <translation>Garder les lignes sélectionnées, mais les exclure de l’entraînement et de la prédiction</translation>
    </message>
    <message>
        <source>Take the selected rows back in</source>
        <translation>Réintégrer les lignes sélectionnées</translation>
    </message>
    <message>
        <source>Export these rows as CSV…</source>
        <translation>Exporter ces lignes en CSV…</translation>
    </message>
    <message>
        <source>Showing %L1 of %2</source>
        <translation>%L1 sur %2</translation>
    </message>
    <message>
        <source>Excluding rows</source>
        <translation>Exclusion de lignes</translation>
    </message>
    <message>
        <source>Including rows</source>
        <translation>Inclusion de lignes</translation>
    </message>
    <message>
        <source>Profiles of the types</source>
        <translation>Profils des types</translation>
    </message>
    <message>
        <source>Styles and tags</source>
        <translation>Styles et mots-clés</translation>
    </message>
    <message>
        <source>The type whose ratings colour the graph</source>
        <translation>Le type dont les notes colorent le graphe</translation>
    </message>
    <message>
        <source>The type to compare it with</source>
        <translation>Le type auquel le comparer</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Courbes d’apprentissage</translation>
    </message>
    <message>
        <source>Charts of the model</source>
        <translation>Graphiques du modèle</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Each player as a point. Drag round some to select them.</source>
        <translation>Un point par joueur. Entourez-en à la souris pour les sélectionner.</translation>
    </message>
    <message>
        <source>How much each prefix or task draws on each latent factor, clustered</source>
        <translation>Le poids de chaque facteur latent dans chaque préfixe ou tâche, par groupes</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profils</translation>
    </message>
    <message>
        <source>What each type is expected to make of well-known prefixes or tasks</source>
        <translation>Ce que l’on attend de chaque type sur des préfixes ou des tâches bien connus</translation>
    </message>
    <message>
        <source>How the types relate to play-style labels and tags</source>
        <translation>Le lien entre les types, les étiquettes de style et les mots-clés</translation>
    </message>
    <message>
        <source>A type&apos;s predicted ratings, or where two types disagree</source>
        <translation>Les notes prédites d’un type, ou les désaccords entre deux types</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Apprentissage</translation>
    </message>
    <message>
        <source>Learning curves with forecasts, of the types or the selected players</source>
        <translation>Courbes d’apprentissage et prévisions, des types ou des joueurs sélectionnés</translation>
    </message>
    <message>
        <source>The weight of each turn in each factor</source>
        <translation>Le poids de chaque tour dans chaque facteur</translation>
    </message>
    <message>
        <source>Biases</source>
        <translation>Biais</translation>
    </message>
    <message>
        <source>How easy tasks are, and how able players</source>
        <translation>La facilité des tâches et l’habileté des joueurs</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilité</translation>
    </message>
    <message>
        <source>Which types and factors come back under other seeds</source>
        <translation>Les types et facteurs qui reviennent avec d’autres graines</translation>
    </message>
    <message>
        <source>Those with the most data are shown</source>
        <translation>Seules celles qui ont le plus de données sont affichées</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>by itself</source>
        <translation>seul</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>face à %1</translation>
    </message>
    <message>
        <source>The work was stopped before it was done.</source>
        <translation>Le travail a été arrêté avant la fin.</translation>
    </message>
    <message>
        <source>Players&apos; factors and types…</source>
        <translation>Facteurs et types des joueurs…</translation>
    </message>
    <message>
        <source>Tasks&apos; factors and biases…</source>
        <translation>Facteurs et biais des tâches…</translation>
    </message>
    <message>
        <source>Loadings…</source>
        <translation>Saturations…</translation>
    </message>
    <message>
        <source>Time factors…</source>
        <translation>Facteurs temporels…</translation>
    </message>
    <message>
        <source>Table of the types as %1…</source>
        <translation>Tableau des types en %1…</translation>
    </message>
    <message>
        <source>Placing the players…</source>
        <translation>Placement des joueurs…</translation>
    </message>
    <message>
        <source>Each player is folded into the model from their own data.</source>
        <translation>Chaque joueur est intégré au modèle d’après ses propres données.</translation>
    </message>
    <message>
        <source>Placing the players</source>
        <translation>Placement des joueurs</translation>
    </message>
    <message>
        <source>No story model yet</source>
        <translation>Pas encore de modèle d’histoires</translation>
    </message>
    <message>
        <source>No skill model yet</source>
        <translation>Pas encore de modèle de compétences</translation>
    </message>
    <message>
        <source>A model finds the kinds of player in the data. The Data page has its settings.</source>
        <translation>Un modèle trouve les types de joueurs dans les données. Ses réglages sont sur la page Données.</translation>
    </message>
    <message>
        <source>Player types are learned from data. Import some, and then train a model.</source>
        <translation>Les types de joueurs sont appris sur des données. Importez-en, puis entraînez un modèle.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>The players could not be placed</source>
        <translation>Les joueurs n’ont pas pu être placés</translation>
    </message>
    <message>
        <source>Search the rows</source>
        <translation>Rechercher dans les lignes</translation>
    </message>
    <message>
        <source>The lowest rating or performance to show</source>
        <translation>La note ou performance minimale à afficher</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>The highest rating or performance to show</source>
        <translation>La note ou performance maximale à afficher</translation>
    </message>
    <message>
        <source>max</source>
        <translation>max</translation>
    </message>
    <message>
        <source>People or simulated players</source>
        <translation>Personnes ou joueurs simulés</translation>
    </message>
    <message>
        <source>Used or excluded rows</source>
        <translation>Lignes utilisées ou exclues</translation>
    </message>
    <message>
        <source>The table that rows came from</source>
        <translation>Le tableau d’où viennent les lignes</translation>
    </message>
    <message>
        <source>Search players, passages and tasks</source>
        <translation>Chercher joueurs, passages, tâches</translation>
    </message>
    <message>
        <source>Take this filter off</source>
        <translation>Retirer ce filtre</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Toutes les lignes</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Utilisées</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Exclues</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simulés</translation>
    </message>
    <message>
        <source>performance</source>
        <translation>performance</translation>
    </message>
    <message>
        <source>All measures</source>
        <translation>Toutes les mesures</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Tous les tableaux</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>aucune donnée</translation>
    </message>
    <message>
        <source>%1: orange (+) where the first likes a passage more, blue (−) where the second does.</source>
        <translation>%1&#xa0;: orange (+) là où le premier aime davantage un passage, bleu (−) là où c’est le second.</translation>
    </message>
    <message>
        <source>%1: the predicted rating, from %2 (grey) to %3 (full blue).</source>
        <translation>%1&#xa0;: la note prédite, de %2 (gris) à %3 (bleu plein).</translation>
    </message>
    <message>
        <source>%1: %L2 of %L3 passages are rated. Click one to see its rows.</source>
        <translation>%1&#xa0;: passages notés, %L2 sur %L3. Cliquez sur l’un d’eux pour voir ses lignes.</translation>
    </message>
    <message>
        <source>Show as bars</source>
        <translation>Afficher en barres</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barres</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calcul en cours…</translation>
    </message>
    <message>
        <source>Mark simulated</source>
        <translation>Marquer les simulés</translation>
    </message>
    <message>
        <source>Map of players</source>
        <translation>Carte des joueurs</translation>
    </message>
    <message>
        <source>Tell people from simulated players, in place of one type from another</source>
        <translation>Distinguer les personnes des joueurs simulés, plutôt que les types entre eux</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Axe X</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Axe Y</translation>
    </message>
    <message>
        <source>A factor, or a principal component of what the model predicts for each player, with its share of the variance</source>
        <translation>Un facteur, ou une composante principale de ce que le modèle prédit pour chaque joueur, avec sa part de la variance</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Kind of data</source>
        <translation>Genre de données</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>A model&apos;s latent factors</source>
        <translation>Les facteurs latents d’un modèle</translation>
    </message>
    <message>
        <source>What readers like</source>
        <translation>Goûts des lecteurs</translation>
    </message>
    <message>
        <source>How players play</source>
        <translation>Jeu des joueurs</translation>
    </message>
    <message>
        <source>Ratings and story models, or play logs and skill models</source>
        <translation>Notes et modèles d’histoires, ou journaux de jeu et modèles de compétences</translation>
    </message>
    <message>
        <source>Rows of data</source>
        <translation>Lignes de données</translation>
    </message>
    <message>
        <source>Show their rows</source>
        <translation>Voir leurs lignes</translation>
    </message>
    <message>
        <source>Delete players</source>
        <translation>Supprimer les joueurs</translation>
    </message>
    <message>
        <source>Select none</source>
        <translation>Désélectionner</translation>
    </message>
    <message>
        <source>Remove their ratings, plays, recorded readings and names. Undo brings them back.</source>
        <translation>Supprimer leurs notes, tours joués, lectures enregistrées et noms. Annuler les rétablit.</translation>
    </message>
    <message>
        <source>Select players in a table, or drag round them in a chart.</source>
        <translation>Choisissez des joueurs dans un tableau ou un graphique.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln player(s) selected: %1</source>
        <translation>
            <numerusform>%Ln joueur sélectionné&#xa0;: %1</numerusform>
            <numerusform>%Ln joueurs sélectionnés&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Train a model first</source>
        <translation>Entraînez d’abord un modèle</translation>
    </message>
    <message>
        <source>The project has no book</source>
        <translation>Le projet n’a pas de livre</translation>
    </message>
    <message>
        <source>Select one player</source>
        <translation>Sélectionnez un seul joueur</translation>
    </message>
    <message>
        <source>Preview story</source>
        <translation>Voir l’histoire</translation>
    </message>
    <message>
        <source>Preview mission</source>
        <translation>Voir la mission</translation>
    </message>
    <message>
        <source>Deleting players</source>
        <translation>Suppression de joueurs</translation>
    </message>
    <message>
        <source>On half of the players</source>
        <translation>Sur la moitié des joueurs</translation>
    </message>
    <message>
        <source>Check stability</source>
        <translation>Vérifier la stabilité</translation>
    </message>
    <message>
        <source>A harder test: each run sees another random half. It also tests a method that gives the same model for every seed.</source>
        <translation>Un test plus sévère&#xa0;: chaque exécution voit une autre moitié tirée au hasard. Il éprouve aussi une méthode qui donne le même modèle pour toutes les graines.</translation>
    </message>
    <message>
        <source>Other seeds</source>
        <translation>Autres graines</translation>
    </message>
    <message>
        <source>Checking stability</source>
        <translation>Vérification de la stabilité</translation>
    </message>
    <message>
        <source>A type that is real comes back when the model is trained again with another seed. “Check stability” does that, and stores nothing.</source>
        <translation>Un type réel revient quand le modèle est réentraîné avec une autre graine. C’est ce que fait «&#xa0;Vérifier la stabilité&#xa0;», sans rien enregistrer.</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Un nouveau nom</translation>
    </message>
    <message>
        <source>A model of the same name is replaced</source>
        <translation>Un modèle de même nom est remplacé</translation>
    </message>
    <message>
        <source>The same data, settings and seed give the same model</source>
        <translation>Les mêmes données, réglages et graine donnent le même modèle</translation>
    </message>
    <message>
        <source>The data hold both people and simulated players</source>
        <translation>Les données contiennent des personnes et des joueurs simulés</translation>
    </message>
    <message>
        <source>Which of the log&apos;s measures to learn</source>
        <translation>La mesure du journal à apprendre</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Apprendre sur</translation>
    </message>
    <message>
        <source>Not trained yet.</source>
        <translation>Pas encore entraîné.</translation>
    </message>
    <message>
        <source>“%1” is out of date: the data have changed since it was trained.</source>
        <translation>«&#xa0;%1&#xa0;» est à actualiser&#xa0;: les données ont changé depuis son entraînement.</translation>
    </message>
    <message>
        <source>“%1” is up to date. See what it learned under Player types.</source>
        <translation>«&#xa0;%1&#xa0;» est à jour. Voyez ce qu’il a appris dans Types de joueurs.</translation>
    </message>
    <message>
        <source>Select players</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>The name of type %1</source>
        <translation>Le nom du type %1</translation>
    </message>
    <message>
        <source>Type a name of your own</source>
        <translation>Saisissez le nom de votre choix</translation>
    </message>
    <message>
        <source>The prediction, and in brackets its difference from the average player&apos;s</source>
        <translation>La prédiction et, entre parenthèses, son écart avec celle du joueur moyen</translation>
    </message>
    <message>
        <source>Drawn to %1</source>
        <translation>Attiré par&#xa0;: %1</translation>
    </message>
    <message>
        <source>Above average on %1</source>
        <translation>Au-dessus de la moyenne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Put off by %1</source>
        <translation>Rebuté par&#xa0;: %1</translation>
    </message>
    <message>
        <source>Below average on %1</source>
        <translation>Sous la moyenne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing sets it apart from the average.</source>
        <translation>Rien ne le distingue de la moyenne.</translation>
    </message>
    <message>
        <source>The correlation, over passages, between a play style or tag and how much more this type likes them than the average reader does</source>
        <translation>La corrélation, sur les passages, entre un style de jeu ou un mot-clé et la préférence de ce type pour eux par rapport au lecteur moyen</translation>
    </message>
    <message>
        <source>Where its prediction differs most from the average player&apos;s</source>
        <translation>Là où sa prédiction s’écarte le plus de celle du joueur moyen</translation>
    </message>
    <message>
        <source>Most liked stories, by ending</source>
        <translation>Histoires préférées, par fin</translation>
    </message>
    <message>
        <source>Least liked</source>
        <translation>Les moins aimées</translation>
    </message>
    <message>
        <source>%1, seed %2.</source>
        <translation>%1, graine %2.</translation>
    </message>
    <message>
        <source>The data have changed since it was trained.</source>
        <translation>Les données ont changé depuis son entraînement.</translation>
    </message>
    <message>
        <source>It has no types of its own, so these are clusters of like players.</source>
        <translation>Il n’a pas ses propres types&#xa0;: ce sont donc des groupes de joueurs semblables.</translation>
    </message>
    <message>
        <source>Number of types</source>
        <translation>Nombre de types</translation>
    </message>
    <message>
        <source>Clusters by k-means. Another number takes the types&apos; names away.</source>
        <translation>Groupes par k-moyennes. Changer le nombre efface les noms des types.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Why the program was not added</source>
        <translation>Pourquoi le programme n’a pas été ajouté</translation>
    </message>
    <message>
        <source>Run and add</source>
        <translation>Exécuter et ajouter</translation>
    </message>
    <message>
        <source>Add a program</source>
        <translation>Ajouter un programme</translation>
    </message>
    <message>
        <source>A Python file, or any program with its arguments</source>
        <translation>Un fichier Python, ou tout programme avec ses arguments</translation>
    </message>
    <message>
        <source>As the program says</source>
        <translation>Celui qu’indique le programme</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>A story model in Python</source>
        <translation>Un modèle d’histoires en Python</translation>
    </message>
    <message>
        <source>A skill model in Python</source>
        <translation>Un modèle de compétences en Python</translation>
    </message>
    <message>
        <source>The program runs with your rights, so add only one that you trust. It is kept in your own settings, for all your projects.</source>
        <translation>Le programme s’exécute avec vos droits&#xa0;: ne l’ajoutez que si vous lui faites confiance. Il est gardé dans vos réglages personnels, pour tous vos projets.</translation>
    </message>
    <message>
        <source>Asking the program what it is</source>
        <translation>Interrogation du programme</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>Settings: %1</source>
        <translation>Réglages&#xa0;: %1</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Run the checks that every backend has to pass (the conformance suite)</source>
        <translation>Lancer les vérifications que tout moteur doit réussir (la suite de conformité)</translation>
    </message>
    <message>
        <source>Forget this program. Its files and its models stay.</source>
        <translation>Oublier ce programme. Ses fichiers et ses modèles restent.</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>Vérification de %1</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussite</translation>
    </message>
    <message>
        <source>Story backends</source>
        <translation>Moteurs d’histoires</translation>
    </message>
    <message>
        <source>Skill backends</source>
        <translation>Moteurs de compétences</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formats</translation>
    </message>
    <message>
        <source>Not available</source>
        <translation>Indisponible</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégré</translation>
    </message>
    <message>
        <source>Your folder</source>
        <translation>Votre dossier</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Votre programme</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Chargé</translation>
    </message>
    <message>
        <source>Registered</source>
        <translation>Inscrit</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Non chargé</translation>
    </message>
    <message>
        <source>The backend of “%1”</source>
        <translation>Le moteur de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Add a program…</source>
        <translation>Ajouter un programme…</translation>
    </message>
    <message>
        <source>Use a model of your own, in Python or any other language</source>
        <translation>Utiliser votre propre modèle, en Python ou dans tout autre langage</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Actualiser</translation>
    </message>
    <message>
        <source>Look for new plugins in %1</source>
        <translation>Chercher de nouvelles extensions dans %1</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Looking for plugins</source>
        <translation>Recherche d’extensions</translation>
    </message>
    <message>
        <source>Plugins available: %1</source>
        <translation>Extensions disponibles&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1. Not available: %2</source>
        <translation>%1. Indisponibles&#xa0;: %2</translation>
    </message>
    <message>
        <source>Added “%1”. It is now among the methods to train with.</source>
        <translation>«&#xa0;%1&#xa0;» a été ajouté et figure maintenant parmi les méthodes d’entraînement.</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>Retrait de %1</translation>
    </message>
    <message>
        <source>On the graph, filled passages have been told. Outlined ones are the plan, which each rating may change.</source>
        <translation>Sur le graphe, les passages pleins ont été racontés. Les passages entourés forment le plan, que chaque note peut changer.</translation>
    </message>
    <message>
        <source>Branches ahead</source>
        <translation>Branches à venir</translation>
    </message>
    <message>
        <source>The predicted rating of the best story along each open branch. Whiskers reach one standard deviation to either side.</source>
        <translation>La note prédite de la meilleure histoire sur chaque branche ouverte. Les moustaches s’étendent d’un écart type de chaque côté.</translation>
    </message>
    <message>
        <source>What kind of reader</source>
        <translation>Profil du lecteur</translation>
    </message>
    <message>
        <source>The mixture of the model&apos;s player types that fits the ratings so far.</source>
        <translation>Le mélange des types de joueurs du modèle qui correspond aux notes données jusqu’ici.</translation>
    </message>
    <message>
        <source>Arrived at “%1”, predicted %2</source>
        <translation>Arrivée à «&#xa0;%1&#xa0;», prédiction %2</translation>
    </message>
    <message>
        <source>Heading for “%1”, predicted %2</source>
        <translation>En route vers «&#xa0;%1&#xa0;», prédiction %2</translation>
    </message>
    <message>
        <source>Nothing is predicted without a model</source>
        <translation>Pas de prédiction sans modèle</translation>
    </message>
    <message>
        <source>Why “%1”? %2</source>
        <translation>Pourquoi «&#xa0;%1&#xa0;»&#xa0;? %2</translation>
    </message>
    <message>
        <source>Not ranked yet.</source>
        <translation>Pas encore de classement.</translation>
    </message>
    <message>
        <source>%1
After the next passage: %2
Best story, ending on “%3”: %4</source>
        <translation>%1
Après le prochain passage&#xa0;: %2
Meilleure histoire, finissant sur «&#xa0;%3&#xa0;»&#xa0;: %4</translation>
    </message>
    <message>
        <source>The story ends here.</source>
        <translation>L’histoire se termine ici.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>This model has no player types.</source>
        <translation>Ce modèle n’a pas de types de joueurs.</translation>
    </message>
    <message>
        <source>Not known yet.</source>
        <translation>Pas encore connu.</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Aim and limits</source>
        <translation>Objectif et limites</translation>
    </message>
    <message>
        <source>The best ending</source>
        <translation>La meilleure fin</translation>
    </message>
    <message>
        <source>The best story throughout</source>
        <translation>La meilleure histoire d’un bout à l’autre</translation>
    </message>
    <message>
        <source>Fewest passages</source>
        <translation>Passages au minimum</translation>
    </message>
    <message>
        <source>Most passages</source>
        <translation>Passages au maximum</translation>
    </message>
    <message>
        <source>Ticks are stored in the book, as the tags %1 and %2.</source>
        <translation>Les cases cochées sont enregistrées dans le livre, sous les mots-clés %1 et %2.</translation>
    </message>
    <message>
        <source>Passages</source>
        <translation>Passages</translation>
    </message>
    <message>
        <source>Always tell</source>
        <translation>Imposer</translation>
    </message>
    <message>
        <source>Never tell</source>
        <translation>Interdire</translation>
    </message>
    <message>
        <source>Find a passage</source>
        <translation>Chercher un passage</translation>
    </message>
    <message>
        <source>Require or forbid passages</source>
        <translation>Imposer ou interdire des passages</translation>
    </message>
    <message>
        <source>Tell the rest of the story at once</source>
        <translation>Raconter d’un coup la suite de l’histoire</translation>
    </message>
    <message>
        <source>Let them rate</source>
        <translation>Le laisser noter</translation>
    </message>
    <message>
        <source>The simulated reader rates by the passages&apos; style labels, with some noise</source>
        <translation>Le lecteur simulé note d’après les étiquettes de style des passages, avec un peu de bruit</translation>
    </message>
    <message>
        <source>Or press %1</source>
        <translation>Ou appuyez sur %1</translation>
    </message>
    <message>
        <source>“%1” has been edited. This story goes on with the old version of the book.</source>
        <translation>«&#xa0;%1&#xa0;» a été modifié. Cette histoire continue avec l’ancienne version du livre.</translation>
    </message>
    <message>
        <source>“%1” has been deleted. This story goes on with the old version of the book.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé. Cette histoire continue avec l’ancienne version du livre.</translation>
    </message>
    <message>
        <source>Keep my ratings…</source>
        <translation>Garder mes notes…</translation>
    </message>
    <message>
        <source>Read the new version</source>
        <translation>Lire la nouvelle version</translation>
    </message>
    <message>
        <source>Chosen for me</source>
        <translation>Choisies pour moi</translation>
    </message>
    <message>
        <source>Ranked for me</source>
        <translation>Classées pour moi</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Au hasard</translation>
    </message>
    <message>
        <source>The drama manager takes the best branch, or ranks them for you to choose. Random branches are a control.</source>
        <translation>Le gestionnaire d’intrigue prend la meilleure branche, ou les classe pour vous laisser choisir. Les branches au hasard servent de témoin.</translation>
    </message>
    <message>
        <source>Limits…</source>
        <translation>Limites…</translation>
    </message>
    <message>
        <source>What to aim for, how long stories are, and passages to require or forbid</source>
        <translation>L’objectif, la longueur des histoires, et les passages à imposer ou à interdire</translation>
    </message>
    <message>
        <source>Two readers or two models, side by side</source>
        <translation>Deux lecteurs ou deux modèles, côte à côte</translation>
    </message>
    <message>
        <source>Forget the ratings given here, unless they were kept</source>
        <translation>Oublier les notes données ici, sauf si elles ont été gardées</translation>
    </message>
    <message>
        <source>Ratings given here are only stored in the project if you keep them</source>
        <translation>Les notes données ici ne sont enregistrées dans le projet que si vous les gardez</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Branches</translation>
    </message>
    <message>
        <source>Begin a new story. The ratings given so far carry over.</source>
        <translation>Commencer une nouvelle histoire. Les notes déjà données restent prises en compte.</translation>
    </message>
    <message>
        <source>Nothing is personalised yet. Collect more ratings, or train a model on those that are kept.</source>
        <translation>Rien n’est encore personnalisé. Recueillez plus de notes, ou entraînez un modèle sur celles qui sont gardées.</translation>
    </message>
    <message>
        <source>Nothing is personalised yet. Rate some stories and keep the ratings, so that a model can learn from them.</source>
        <translation>Rien n’est encore personnalisé. Notez quelques histoires et gardez les notes, pour qu’un modèle puisse en apprendre.</translation>
    </message>
    <message>
        <source>The ratings given in Read are not kept yet. “Keep my ratings” stores them.</source>
        <translation>Les notes données dans Lire ne sont pas encore gardées. «&#xa0;Garder mes notes&#xa0;» les enregistre.</translation>
    </message>
    <message>
        <source>Show graph</source>
        <translation>Voir le graphe</translation>
    </message>
    <message>
        <source>A new reader</source>
        <translation>Un nouveau lecteur</translation>
    </message>
    <message>
        <source>Simulated tastes</source>
        <translation>Goûts simulés</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>Simulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Recorded readers</source>
        <translation>Lecteurs enregistrés</translation>
    </message>
    <message>
        <source>The story so far</source>
        <translation>L’histoire jusqu’ici</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Lecteur</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Noter</translation>
    </message>
    <message>
        <source>Read to the end</source>
        <translation>Lire jusqu’au bout</translation>
    </message>
    <message>
        <source>Tell another story</source>
        <translation>Autre histoire</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aucun pour l’instant</translation>
    </message>
    <message numerus="yes">
        <source>%n rating(s) given here would be lost.</source>
        <translation>
            <numerusform>%n note donnée ici serait perdue.</numerusform>
            <numerusform>%n notes données ici seraient perdues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep…</source>
        <translation>Garder…</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message numerus="yes">
        <source>Under which reader&apos;s name should %n rating(s) be stored?</source>
        <translation>
            <numerusform>Sous quel nom de lecteur enregistrer %n note&#xa0;?</numerusform>
            <numerusform>Sous quel nom de lecteur enregistrer %n notes&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>No story can be told</source>
        <translation>Aucune histoire ne peut être racontée</translation>
    </message>
    <message>
        <source>The story so far was rated %1. The prediction was %2.</source>
        <translation>L’histoire jusqu’ici a été notée %1. La prédiction était de %2.</translation>
    </message>
    <message>
        <source>The story so far was rated %1.</source>
        <translation>L’histoire jusqu’ici a été notée %1.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>%1
Predicted rating %2</source>
        <translation>%1
Note prédite&#xa0;: %2</translation>
    </message>
    <message>
        <source>Other choices</source>
        <translation>Autres choix</translation>
    </message>
    <message>
        <source>Book name</source>
        <translation>Nom du livre</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>Orthographe</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Annotations</translation>
    </message>
    <message>
        <source>Text of the note</source>
        <translation>Texte de l’annotation</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non vérifiée</translation>
    </message>
    <message>
        <source>Install a hunspell dictionary to have its language listed here.</source>
        <translation>Installez un dictionnaire hunspell pour que sa langue figure ici.</translation>
    </message>
    <message>
        <source>Add a note…</source>
        <translation>Ajouter une annotation…</translation>
    </message>
    <message>
        <source>Remove this note</source>
        <translation>Supprimer cette annotation</translation>
    </message>
    <message>
        <source>No passage is selected. Click one to edit it, or double-click the canvas for a new one.</source>
        <translation>Aucun passage n’est sélectionné. Cliquez sur un passage pour le modifier, ou double-cliquez sur le canevas pour en créer un.</translation>
    </message>
    <message>
        <source>Front matter and notes</source>
        <translation>Pages liminaires et annotations</translation>
    </message>
    <message>
        <source>Change spelling</source>
        <translation>Changer la langue du correcteur</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Modifier l’annotation</translation>
    </message>
    <message>
        <source>Remove note</source>
        <translation>Supprimer l’annotation</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Ajouter une annotation</translation>
    </message>
    <message>
        <source>What is the note called?</source>
        <translation>Comment s’appelle l’annotation&#xa0;?</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>Ajouter une annotation</translation>
    </message>
    <message>
        <source>Another book is already named “%1”.</source>
        <translation>Un autre livre s’appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Rename book</source>
        <translation>Renommer le livre</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 dans «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Create “%1”</source>
        <translation>Créer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1, si %2</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>There are no choices, so stories stop here. Type [[ in the text, or drag from the dot beneath the card.</source>
        <translation>Il n’y a aucun choix&#xa0;: les histoires s’arrêtent donc ici. Tapez [[ dans le texte, ou faites glisser le point sous la carte.</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>Readers work this way out, as with “add the numbers and turn there”. A gamebook does not print it.</source>
        <translation>Les lecteurs doivent trouver ce chemin, comme dans «&#xa0;additionnez les nombres et rendez-vous à ce numéro&#xa0;». Un livre-jeu ne l’imprime pas.</translation>
    </message>
    <message>
        <source>Add a choice…</source>
        <translation>Ajouter un choix…</translation>
    </message>
    <message>
        <source>Lead this choice elsewhere…</source>
        <translation>Rediriger ce choix…</translation>
    </message>
    <message>
        <source>Remove this choice</source>
        <translation>Supprimer ce choix</translation>
    </message>
    <message>
        <source>Open only if</source>
        <translation>Ouvert si</translation>
    </message>
    <message>
        <source>Edit condition</source>
        <translation>Modifier la condition</translation>
    </message>
    <message>
        <source>Mark secret link</source>
        <translation>Marquer un lien secret</translation>
    </message>
    <message>
        <source>Remove choice</source>
        <translation>Supprimer le choix</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>Double-cliquez pour y aller.</translation>
    </message>
    <message>
        <source>Double-click to create it.</source>
        <translation>Double-cliquez pour le créer.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Add as a flag</source>
        <translation>Créer l’indicateur</translation>
    </message>
    <message>
        <source>Add as a counter</source>
        <translation>Créer le compteur</translation>
    </message>
    <message>
        <source>Always open. Try: gold &gt;= 3</source>
        <translation>Toujours ouvert. Ex.&#xa0;: gold &gt;= 3</translation>
    </message>
    <message>
        <source>One to a line, such as: gold += 2</source>
        <translation>Un par ligne, comme&#xa0;: gold += 2</translation>
    </message>
    <message>
        <source>A flag is true or false.</source>
        <translation>Un indicateur vaut true ou false.</translation>
    </message>
    <message>
        <source>A counter is a whole number.</source>
        <translation>Un compteur est un nombre entier.</translation>
    </message>
    <message>
        <source>Add variable</source>
        <translation>Ajouter une variable</translation>
    </message>
    <message>
        <source>Stories start here</source>
        <translation>Début des histoires</translation>
    </message>
    <message>
        <source>Tags: %1</source>
        <translation>Mots-clés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Chapter: %1</source>
        <translation>Chapitre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Effects: %1</source>
        <translation>Effets&#xa0;: %1</translation>
    </message>
    <message>
        <source>Secret link to %1</source>
        <translation>Lien secret vers %1</translation>
    </message>
    <message>
        <source>No passage has changed.</source>
        <translation>Aucun passage n’a changé.</translation>
    </message>
    <message>
        <source>Passages: %L1 added, %L2 removed, %L3 changed.</source>
        <translation>Passages ajoutés&#xa0;: %L1, supprimés&#xa0;: %L2, modifiés&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>The variables differ.</source>
        <translation>Les variables diffèrent.</translation>
    </message>
    <message>
        <source>The notes differ.</source>
        <translation>Les annotations diffèrent.</translation>
    </message>
    <message>
        <source>Passages that differ</source>
        <translation>Passages qui diffèrent</translation>
    </message>
    <message>
        <source>In the snapshot</source>
        <translation>Dans l’instantané</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Restore the snapshot</source>
        <translation>Restaurer l’instantané</translation>
    </message>
    <message>
        <source>Back to writing</source>
        <translation>Retour à l’écriture</translation>
    </message>
    <message>
        <source>Since “%1”</source>
        <translation>Depuis «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Restore snapshot</source>
        <translation>Restaurer l’instantané</translation>
    </message>
    <message>
        <source>Restored “%1”. Undo brings the later version back.</source>
        <translation>«&#xa0;%1&#xa0;» a été restauré. Annuler rétablit la version plus récente.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Chapitre</translation>
    </message>
    <message>
        <source>Keep its number in a gamebook</source>
        <translation>Figer son numéro dans un livre-jeu</translation>
    </message>
    <message>
        <source>Words, with spaces between</source>
        <translation>Mots séparés par des espaces</translation>
    </message>
    <message>
        <source>How much it suits each play style</source>
        <translation>Affinité avec chaque style de jeu</translation>
    </message>
    <message>
        <source>Edit play styles</source>
        <translation>Modifier les styles de jeu</translation>
    </message>
    <message>
        <source>Change chapter</source>
        <translation>Changer de chapitre</translation>
    </message>
    <message>
        <source>Pin number</source>
        <translation>Figer le numéro</translation>
    </message>
    <message>
        <source>Edit tags</source>
        <translation>Modifier les mots-clés</translation>
    </message>
    <message>
        <source>Does passage %1 start here?</source>
        <translation>Le passage %1 commence-t-il ici&#xa0;?</translation>
    </message>
    <message>
        <source>Is this a link to %1?</source>
        <translation>Est-ce un lien vers %1&#xa0;?</translation>
    </message>
    <message>
        <source>Assumed: yes.</source>
        <translation>Supposé&#xa0;: oui.</translation>
    </message>
    <message>
        <source>Assumed: no.</source>
        <translation>Supposé&#xa0;: non.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Scinder</translation>
    </message>
    <message>
        <source>S</source>
        <translation>S</translation>
    </message>
    <message>
        <source>Start a new passage at the cursor</source>
        <translation>Commencer un nouveau passage au curseur</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>M</source>
        <translation>M</translation>
    </message>
    <message>
        <source>Join the passage at the cursor to the one before</source>
        <translation>Joindre le passage sous le curseur au précédent</translation>
    </message>
    <message>
        <source>Merge passages</source>
        <translation>Fusionner les passages</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lier</translation>
    </message>
    <message>
        <source>L</source>
        <translation>L</translation>
    </message>
    <message>
        <source>Make the selected text lead to a passage</source>
        <translation>Faire mener le texte sélectionné à un passage</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Délier</translation>
    </message>
    <message>
        <source>U</source>
        <translation>U</translation>
    </message>
    <message>
        <source>Make the link at the cursor plain text</source>
        <translation>Changer le lien sous le curseur en texte simple</translation>
    </message>
    <message>
        <source>Remove link</source>
        <translation>Supprimer le lien</translation>
    </message>
    <message>
        <source>This file states its own passages and links, so there is nothing to split, merge or relink. You can edit them once the book is added.</source>
        <translation>Ce fichier définit lui-même ses passages et ses liens&#xa0;: il n’y a donc rien à scinder, fusionner ou lier. Vous pourrez les modifier une fois le livre ajouté.</translation>
    </message>
    <message>
        <source>Doubts</source>
        <translation>Doutes</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Y</source>
        <translation>Y</translation>
    </message>
    <message>
        <source>Accept this heading or link</source>
        <translation>Accepter ce titre ou ce lien</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Reject this heading or link</source>
        <translation>Rejeter ce titre ou ce lien</translation>
    </message>
    <message>
        <source>Nothing is in doubt</source>
        <translation>Aucun doute</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) to check</source>
        <translation>
            <numerusform>%n point à vérifier</numerusform>
            <numerusform>%n points à vérifier</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Split passage</source>
        <translation>Scinder le passage</translation>
    </message>
    <message>
        <source>What is the new passage&apos;s number or name?</source>
        <translation>Quel est le numéro ou le nom du nouveau passage&#xa0;?</translation>
    </message>
    <message>
        <source>Which passage should “%1” lead to?</source>
        <translation>À quel passage «&#xa0;%1&#xa0;» doit-il mener&#xa0;?</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>Every reader sees</source>
        <translation>Vus par tous les lecteurs</translation>
    </message>
    <message>
        <source>Heat map of what readers see</source>
        <translation>Carte de chaleur des lectures</translation>
    </message>
    <message>
        <source>The passages that no story does without (dominators)</source>
        <translation>Les passages dont aucune histoire ne se passe (dominateurs)</translation>
    </message>
    <message>
        <source>Show on the graph</source>
        <translation>Montrer sur le graphe</translation>
    </message>
    <message>
        <source>Stories: %1</source>
        <translation>Histoires&#xa0;: %1</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Comptage…</translation>
    </message>
    <message>
        <source>A story is one way from a start to an ending.</source>
        <translation>Une histoire est un chemin d’un début à une fin.</translation>
    </message>
    <message>
        <source>No way leads from a start to an ending yet.</source>
        <translation>Aucun chemin ne mène encore d’un début à une fin.</translation>
    </message>
    <message numerus="yes">
        <source>The shortest story: %n passage(s)</source>
        <translation>
            <numerusform>La plus courte&#xa0;: %n passage</numerusform>
            <numerusform>La plus courte&#xa0;: %n passages</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortest story</source>
        <translation>L’histoire la plus courte</translation>
    </message>
    <message numerus="yes">
        <source>The longest story: %n passage(s)</source>
        <translation>
            <numerusform>La plus longue&#xa0;: %n passage</numerusform>
            <numerusform>La plus longue&#xa0;: %n passages</numerusform>
        </translation>
    </message>
    <message>
        <source>The longest story</source>
        <translation>L’histoire la plus longue</translation>
    </message>
    <message>
        <source>Coverage, as a heat map of %L1 random playthroughs</source>
        <translation>La couverture, en carte de chaleur de %L1 parcours aléatoires</translation>
    </message>
    <message>
        <source>Add link</source>
        <translation>Ajouter un lien</translation>
    </message>
    <message>
        <source>Redirect link</source>
        <translation>Rediriger le lien</translation>
    </message>
    <message>
        <source>New passage</source>
        <translation>Nouveau passage</translation>
    </message>
    <message>
        <source>Link “%1” to which passage?</source>
        <translation>Lier «&#xa0;%1&#xa0;» à quel passage&#xa0;?</translation>
    </message>
    <message>
        <source>Lead to which passage, instead of “%1”?</source>
        <translation>Mener à quel passage, au lieu de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln passage(s)</source>
        <translation>
            <numerusform>Déplacer %Ln passage</numerusform>
            <numerusform>Déplacer %Ln passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln passage(s)</source>
        <translation>
            <numerusform>Supprimer %Ln passage</numerusform>
            <numerusform>Supprimer %Ln passages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln passage(s). Undo restores all.</source>
        <translation>
            <numerusform>%Ln passage supprimé. Annuler rétablit tout.</numerusform>
            <numerusform>%Ln passages supprimés. Annuler rétablit tout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cut %Ln passage(s)</source>
        <translation>
            <numerusform>Couper %Ln passage</numerusform>
            <numerusform>Couper %Ln passages</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no passages. Copy some from a book first.</source>
        <translation>Le presse-papiers ne contient aucun passage. Copiez-en d’abord depuis un livre.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Align passages</source>
        <translation>Aligner les passages</translation>
    </message>
    <message>
        <source>Space passages evenly</source>
        <translation>Répartir les passages</translation>
    </message>
    <message>
        <source>Laying out %1</source>
        <translation>Disposition de %1</translation>
    </message>
    <message>
        <source>Lay out</source>
        <translation>Disposer</translation>
    </message>
    <message>
        <source>The book changed meanwhile, so it was not laid out.</source>
        <translation>Le livre a changé entre-temps&#xa0;; il n’a donc pas été disposé.</translation>
    </message>
    <message>
        <source>Which chapter do these passages belong to?</source>
        <translation>À quel chapitre ces passages appartiennent-ils&#xa0;?</translation>
    </message>
    <message>
        <source>Chapter %1</source>
        <translation>Chapitre %1</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Instantanés</translation>
    </message>
    <message>
        <source>Take a snapshot…</source>
        <translation>Prendre un instantané…</translation>
    </message>
    <message>
        <source>Compare or restore…</source>
        <translation>Comparer ou restaurer…</translation>
    </message>
    <message>
        <source>Remove this snapshot</source>
        <translation>Supprimer cet instantané</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>When the project was opened</source>
        <translation>À l’ouverture du projet</translation>
    </message>
    <message>
        <source>A snapshot keeps the book as it is, under a name.</source>
        <translation>Un instantané garde le livre tel qu’il est, sous un nom.</translation>
    </message>
    <message>
        <source>Click a step to go back to it</source>
        <translation>Cliquez pour y revenir</translation>
    </message>
    <message>
        <source>Remove snapshot</source>
        <translation>Supprimer l’instantané</translation>
    </message>
    <message>
        <source>Draft %1</source>
        <translation>Brouillon %1</translation>
    </message>
    <message>
        <source>Take a snapshot</source>
        <translation>Prendre un instantané</translation>
    </message>
    <message>
        <source>What should it be called?</source>
        <translation>Quel nom lui donner&#xa0;?</translation>
    </message>
    <message>
        <source>Taking a snapshot</source>
        <translation>Prise d’un instantané</translation>
    </message>
    <message>
        <source>Add to project</source>
        <translation>Ajouter au projet</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Check the import of</source>
        <translation>Vérifier l’import de</translation>
    </message>
    <message>
        <source>Adding the book</source>
        <translation>Ajout du livre</translation>
    </message>
    <message>
        <source>Map of the book</source>
        <translation>Carte du livre</translation>
    </message>
    <message>
        <source>The whole book. Click or drag to go there.</source>
        <translation>Le livre entier. Cliquez ou faites glisser pour vous déplacer.</translation>
    </message>
    <message>
        <source>Filter by name or tag</source>
        <translation>Filtrer par nom ou mot-clé</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>The old name “%1” is still quoted here, perhaps by a macro.</source>
        <translation>L’ancien nom «&#xa0;%1&#xa0;» est encore cité ici, peut-être par une macro.</translation>
    </message>
    <message>
        <source>If it means the passage, change it with Find and replace.</source>
        <translation>S’il désigne le passage, changez-le avec Rechercher et remplacer.</translation>
    </message>
    <message>
        <source>Passage name</source>
        <translation>Nom du passage</translation>
    </message>
    <message>
        <source>Stories are meant to end here.</source>
        <translation>Les histoires sont censées se terminer ici.</translation>
    </message>
    <message>
        <source>Edit text</source>
        <translation>Modifier le texte</translation>
    </message>
    <message>
        <source>Mark start</source>
        <translation>Marquer le début</translation>
    </message>
    <message>
        <source>Mark ending</source>
        <translation>Marquer la fin</translation>
    </message>
    <message>
        <source>Edit effects</source>
        <translation>Modifier les effets</translation>
    </message>
    <message>
        <source>When a story comes here</source>
        <translation>Quand une histoire arrive ici</translation>
    </message>
    <message>
        <source>More about the passage</source>
        <translation>Détails du passage</translation>
    </message>
    <message>
        <source>Tags and styles</source>
        <translation>Mots-clés, styles</translation>
    </message>
    <message numerus="yes">
        <source>%Ln word(s)</source>
        <translation>
            <numerusform>%Ln mot</numerusform>
            <numerusform>%Ln mots</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename “%1”</source>
        <translation>Renommer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Create passage</source>
        <translation>Créer un passage</translation>
    </message>
    <message>
        <source>Passage text</source>
        <translation>Texte du passage</translation>
    </message>
    <message>
        <source>Write here. Type [[ to add a choice.</source>
        <translation>Écrivez ici. Tapez [[ pour ajouter un choix.</translation>
    </message>
    <message>
        <source>Accept “%1” in this book</source>
        <translation>Accepter «&#xa0;%1&#xa0;» dans ce livre</translation>
    </message>
    <message>
        <source>Accept spelling</source>
        <translation>Accepter l’orthographe</translation>
    </message>
    <message>
        <source>Arrive at the mill</source>
        <translation>Arriver au moulin</translation>
    </message>
    <message>
        <source>Meet the miller</source>
        <translation>Rencontrer le meunier</translation>
    </message>
    <message>
        <source>Find the key</source>
        <translation>Trouver la clé</translation>
    </message>
    <message>
        <source>Open the loft</source>
        <translation>Ouvrir le grenier</translation>
    </message>
    <message>
        <source>Flee with the gold</source>
        <translation>Fuir avec l’or</translation>
    </message>
    <message>
        <source>Stay for supper</source>
        <translation>Rester dîner</translation>
    </message>
    <message>
        <source>%1 (ending)</source>
        <translation>%1 (fin)</translation>
    </message>
    <message>
        <source>%1 (start)</source>
        <translation>%1 (début)</translation>
    </message>
    <message>
        <source>Build book</source>
        <translation>Construire le livre</translation>
    </message>
    <message>
        <source>Build a book from plot points</source>
        <translation>Construire un livre à partir de points d’intrigue</translation>
    </message>
    <message>
        <source>List what can happen, and say what each plot point requires, precedes or excludes. The new book offers every order that these constraints allow.</source>
        <translation>Listez ce qui peut arriver, et indiquez ce que chaque point d’intrigue requiert, précède ou exclut. Le nouveau livre propose tous les ordres que ces contraintes permettent.</translation>
    </message>
    <message>
        <source>Here is an example to change or clear.</source>
        <translation>Voici un exemple à modifier ou à effacer.</translation>
    </message>
    <message>
        <source>Plot points</source>
        <translation>Points d’intrigue</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Open a table…</source>
        <translation>Ouvrir un tableau…</translation>
    </message>
    <message>
        <source>Read plot points from a spreadsheet’s CSV file with the columns point, text, start, ending, requires, precedes and excludes</source>
        <translation>Lire des points d’intrigue dans le fichier CSV d’un tableur, avec les colonnes point, text, start, ending, requires, precedes et excludes</translation>
    </message>
    <message>
        <source>Open a table of plot points</source>
        <translation>Ouvrir un tableau de points d’intrigue</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tableaux (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Name of the new book</source>
        <translation>Nom du nouveau livre</translation>
    </message>
    <message>
        <source>New plot point</source>
        <translation>Nouveau point d’intrigue</translation>
    </message>
    <message>
        <source>Discard your changes to the plot points? They are kept only once you build the book.</source>
        <translation>Abandonner vos modifications des points d’intrigue&#xa0;? Elles ne sont gardées qu’une fois le livre construit.</translation>
    </message>
    <message>
        <source>The book will have %1</source>
        <translation>Le livre aura %1</translation>
    </message>
    <message>
        <source>The book cannot be built yet</source>
        <translation>Le livre ne peut pas encore être construit</translation>
    </message>
    <message>
        <source>Building a book from plot points</source>
        <translation>Construction d’un livre à partir de points d’intrigue</translation>
    </message>
    <message>
        <source>Stories start with it</source>
        <translation>Il commence l’histoire</translation>
    </message>
    <message>
        <source>It ends the story</source>
        <translation>Il termine l’histoire</translation>
    </message>
    <message>
        <source>If no plot point is a start, a story may start with any</source>
        <translation>Si aucun point d’intrigue n’est un début, une histoire peut commencer par n’importe lequel</translation>
    </message>
    <message>
        <source>What the reader is told</source>
        <translation>Ce qui est raconté au lecteur</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Contraintes</translation>
    </message>
    <message>
        <source>Requires</source>
        <translation>Requiert</translation>
    </message>
    <message>
        <source>Precedes</source>
        <translation>Précède</translation>
    </message>
    <message>
        <source>Excludes</source>
        <translation>Exclut</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Requires: “%1” can happen only once those have.
Precedes: if both happen, “%1” comes first.
Excludes: no story has both.</source>
        <translation>Requiert&#xa0;: «&#xa0;%1&#xa0;» ne peut se produire qu’après ces points.
Précède&#xa0;: si les deux se produisent, «&#xa0;%1&#xa0;» vient en premier.
Exclut&#xa0;: aucune histoire ne contient les deux.</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>From selected</source>
        <translation>Depuis la sélection</translation>
    </message>
    <message>
        <source>Play from the start</source>
        <translation>Jouer depuis le début</translation>
    </message>
    <message>
        <source>This passage has Twine macros. They are kept for export but not run here, so the words of all their branches show.</source>
        <translation>Ce passage contient des macros Twine. Elles sont gardées pour l’export mais pas exécutées ici&#xa0;: le texte de toutes leurs branches apparaît donc.</translation>
    </message>
    <message>
        <source>“%1” does not exist</source>
        <translation>«&#xa0;%1&#xa0;» n’existe pas</translation>
    </message>
    <message>
        <source>Closed: it needs %1</source>
        <translation>Fermé&#xa0;: il faut %1</translation>
    </message>
    <message>
        <source>No choice is open, so a reader would be stuck here.</source>
        <translation>Aucun choix n’est ouvert&#xa0;: un lecteur serait bloqué ici.</translation>
    </message>
    <message>
        <source>Prefix tree</source>
        <translation>Arbre des préfixes</translation>
    </message>
    <message>
        <source>Readers rate the story so far. Open a row to see the ways on.</source>
        <translation>Les lecteurs notent chaque début d’histoire. Ouvrez une ligne pour voir les suites.</translation>
    </message>
    <message>
        <source>Stories no longer go this way. Its ratings are kept.</source>
        <translation>Les histoires ne passent plus par ce chemin. Ses notes sont conservées.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Même casse</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Mots entiers</translation>
    </message>
    <message>
        <source>Passage names too</source>
        <translation>Noms des passages</translation>
    </message>
    <message>
        <source>In all books</source>
        <translation>Tous les livres</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Occurrences</translation>
    </message>
    <message>
        <source>Replace the ticked</source>
        <translation>Remplacer les cochées</translation>
    </message>
    <message>
        <source>Also rename the passages whose names match. Links follow them.</source>
        <translation>Renommer aussi les passages dont le nom correspond. Les liens suivent.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>%Ln occurrence</numerusform>
            <numerusform>%Ln occurrences</numerusform>
        </translation>
    </message>
    <message>
        <source>Links keep leading where they do, whatever is replaced.</source>
        <translation>Les liens gardent leur destination, quoi que l’on remplace.</translation>
    </message>
    <message>
        <source>%1. The first %L2 are listed, and the rest count as ticked.</source>
        <translation>%1. Les %L2 premières sont listées, et les autres comptent comme cochées.</translation>
    </message>
    <message>
        <source>Replace text</source>
        <translation>Remplacer du texte</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %Ln match(es).</source>
        <translation>
            <numerusform>%Ln occurrence remplacée.</numerusform>
            <numerusform>%Ln occurrences remplacées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation>Remplacement</translation>
    </message>
    <message>
        <source>Nothing was replaced, since the text changed meanwhile.</source>
        <translation>Rien n’a été remplacé, car le texte a changé entre-temps.</translation>
    </message>
    <message>
        <source>Source text</source>
        <translation>Texte source</translation>
    </message>
    <message>
        <source>A folder or an archive has no single text to show.</source>
        <translation>Un dossier ou une archive n’a pas de texte unique à afficher.</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Indicateur</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>Remove this variable</source>
        <translation>Supprimer cette variable</translation>
    </message>
    <message>
        <source>What a story remembers. A flag is true or false, and a counter is a number. Passages change them under Effects, and choices ask about them.</source>
        <translation>Ce qu’une histoire retient. Un indicateur vaut true ou false, et un compteur est un nombre. Les passages les modifient dans Effets, et les choix les consultent.</translation>
    </message>
    <message>
        <source>Remove variable</source>
        <translation>Supprimer la variable</translation>
    </message>
    <message>
        <source>Rename variable</source>
        <translation>Renommer la variable</translation>
    </message>
    <message>
        <source>Change first value</source>
        <translation>Changer la valeur initiale</translation>
    </message>
    <message>
        <source>Add a flag</source>
        <translation>Ajouter un indicateur</translation>
    </message>
    <message>
        <source>Add a counter</source>
        <translation>Ajouter un compteur</translation>
    </message>
    <message>
        <source>Its name, such as has_key:</source>
        <translation>Son nom, par exemple has_key&#xa0;:</translation>
    </message>
    <message>
        <source>Its name, such as gold:</source>
        <translation>Son nom, par exemple gold&#xa0;:</translation>
    </message>
    <message>
        <source>Remove this book</source>
        <translation>Retirer ce livre</translation>
    </message>
    <message>
        <source>&amp;Lay out the book</source>
        <translation>&amp;Disposer le livre</translation>
    </message>
    <message>
        <source>&amp;Fit the book in view</source>
        <translation>&amp;Ajuster le livre à la vue</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom a&amp;vant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>Fold or unfold all &amp;chapters</source>
        <translation>Replier ou déplier tous les &amp;chapitres</translation>
    </message>
    <message>
        <source>Shift+C</source>
        <translation>Shift+C</translation>
    </message>
    <message>
        <source>Name, spelling and &amp;notes</source>
        <translation>&amp;Nom, orthographe et annotations</translation>
    </message>
    <message>
        <source>&amp;New passage</source>
        <translation>&amp;Nouveau passage</translation>
    </message>
    <message>
        <source>Ne&amp;w linked passage</source>
        <translation>Nouveau &amp;passage lié</translation>
    </message>
    <message>
        <source>Shift+N</source>
        <translation>Shift+N</translation>
    </message>
    <message>
        <source>&amp;Link to…</source>
        <translation>&amp;Lier à…</translation>
    </message>
    <message>
        <source>&amp;Secret link to…</source>
        <translation>Lien s&amp;ecret vers…</translation>
    </message>
    <message>
        <source>Shift+L</source>
        <translation>Shift+L</translation>
    </message>
    <message>
        <source>&amp;Edit text</source>
        <translation>&amp;Modifier le texte</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renommer</translation>
    </message>
    <message>
        <source>&amp;Play from here</source>
        <translation>&amp;Jouer à partir d’ici</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>P&amp;aste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Align in a row</source>
        <translation>Aligner en ligne</translation>
    </message>
    <message>
        <source>H</source>
        <translation>H</translation>
    </message>
    <message>
        <source>Align in a column</source>
        <translation>Aligner en colonne</translation>
    </message>
    <message>
        <source>V</source>
        <translation>V</translation>
    </message>
    <message>
        <source>Space evenly</source>
        <translation>Répartir régulièrement</translation>
    </message>
    <message>
        <source>E</source>
        <translation>E</translation>
    </message>
    <message>
        <source>Lay out the selection</source>
        <translation>Disposer la sélection</translation>
    </message>
    <message>
        <source>Ctrl+Shift+L</source>
        <translation>Ctrl+Shift+L</translation>
    </message>
    <message>
        <source>Put in a c&amp;hapter…</source>
        <translation>Mettre dans un c&amp;hapitre…</translation>
    </message>
    <message>
        <source>G</source>
        <translation>G</translation>
    </message>
    <message>
        <source>Take out of the chapter</source>
        <translation>Sortir du chapitre</translation>
    </message>
    <message>
        <source>Shift+G</source>
        <translation>Shift+G</translation>
    </message>
    <message>
        <source>&amp;Fold or unfold the chapter</source>
        <translation>Replier ou &amp;déplier le chapitre</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>&amp;Book</source>
        <translation>&amp;Livre</translation>
    </message>
    <message>
        <source>&amp;Passage</source>
        <translation>&amp;Passage</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>That book is next, after the one under review.</source>
        <translation>Ce livre viendra après celui en cours de vérification.</translation>
    </message>
    <message>
        <source>Double-click for a new passage. Drag from a card’s dot to link it. Scroll to zoom, and drag with the right button to pan.</source>
        <translation>Double-cliquez pour créer un passage. Faites glisser le point d’une carte pour la lier. Molette pour zoomer, bouton droit pour déplacer la vue.</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Rechercher et remplacer</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Chiffres</translation>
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
        <translation>Historique</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Take a &amp;snapshot…</source>
        <translation>Prendre un &amp;instantané…</translation>
    </message>
    <message>
        <source>Ctrl+S</source>
        <translation>Ctrl+S</translation>
    </message>
    <message>
        <source>Project Aon XML</source>
        <translation>XML Project Aon</translation>
    </message>
    <message>
        <source>The source files of Project Aon’s gamebooks.</source>
        <translation>Les fichiers sources des livres-jeux de Project Aon.</translation>
    </message>
    <message>
        <source>Word (DOCX)</source>
        <translation>Word (DOCX)</translation>
    </message>
    <message>
        <source>A Word document with numbered or hyperlinked sections.</source>
        <translation>Un document Word à sections numérotées ou reliées par des hyperliens.</translation>
    </message>
    <message>
        <source>Reference phrases</source>
        <translation>Formules de renvoi</translation>
    </message>
    <message>
        <source>Further words that stand before the number of a section, separated by commas.</source>
        <translation>D’autres mots qui précèdent le numéro d’une section, séparés par des virgules.</translation>
    </message>
    <message>
        <source>Phrase file</source>
        <translation>Fichier de formules</translation>
    </message>
    <message>
        <source>A text file with further phrases, endings and other words by which to read the book.</source>
        <translation>Un fichier texte contenant d’autres formules, fins et mots servant à lire le livre.</translation>
    </message>
    <message>
        <source>Graph (DOT)</source>
        <translation>Graphe (DOT)</translation>
    </message>
    <message>
        <source>Passages and links for Graphviz.</source>
        <translation>Les passages et les liens, pour Graphviz.</translation>
    </message>
    <message>
        <source>EPUB</source>
        <translation>EPUB</translation>
    </message>
    <message>
        <source>An e-book with numbered or hyperlinked sections.</source>
        <translation>Un livre numérique à sections numérotées ou reliées par des hyperliens.</translation>
    </message>
    <message>
        <source>Numbered gamebook (EPUB)</source>
        <translation>Livre-jeu numéroté (EPUB)</translation>
    </message>
    <message>
        <source>An e-book with a page for each section and linked references.</source>
        <translation>Un livre numérique avec une page par section et des renvois cliquables.</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mélanger</translation>
    </message>
    <message>
        <source>Number the passages at random, so that readers cannot see what comes next. Off keeps their order.</source>
        <translation>Numéroter les passages au hasard, pour que les lecteurs ne voient pas ce qui suit. Sinon, leur ordre est conservé.</translation>
    </message>
    <message>
        <source>The same seed gives the same numbers.</source>
        <translation>La même graine donne les mêmes numéros.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Numbered gamebook (Markdown)</source>
        <translation>Livre-jeu numéroté (Markdown)</translation>
    </message>
    <message>
        <source>Numbered sections with linked references, as text.</source>
        <translation>Des sections numérotées avec des renvois cliquables, en texte.</translation>
    </message>
    <message>
        <source>Numbered gamebook (PDF)</source>
        <translation>Livre-jeu numéroté (PDF)</translation>
    </message>
    <message>
        <source>Typeset pages to print, with references that can be clicked.</source>
        <translation>Des pages composées pour l’impression, avec des renvois cliquables.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The size of a page.</source>
        <translation>Le format d’une page.</translation>
    </message>
    <message>
        <source>Graph (GraphML)</source>
        <translation>Graphe (GraphML)</translation>
    </message>
    <message>
        <source>Passages, their text and their links for network tools such as Gephi.</source>
        <translation>Les passages, leur texte et leurs liens, pour des outils d’analyse de réseaux comme Gephi.</translation>
    </message>
    <message>
        <source>HTML</source>
        <translation>HTML</translation>
    </message>
    <message>
        <source>A book with numbered or hyperlinked sections, as one page or as a folder or zip of pages.</source>
        <translation>Un livre à sections numérotées ou reliées par des hyperliens, en une page ou en dossier ou zip de pages.</translation>
    </message>
    <message>
        <source>ink</source>
        <translation>ink</translation>
    </message>
    <message>
        <source>Source for inkle’s ink, with a knot for each passage.</source>
        <translation>Du code source pour ink, d’inkle, avec un nœud (knot) par passage.</translation>
    </message>
    <message>
        <source>Plotloom JSON</source>
        <translation>JSON Plotloom</translation>
    </message>
    <message>
        <source>Everything in a book, for scripts and version control.</source>
        <translation>Tout le contenu d’un livre, pour les scripts et la gestion de versions.</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>A book with numbered or hyperlinked sections, as one file or as a folder or zip of pages.</source>
        <translation>Un livre à sections numérotées ou reliées par des hyperliens, en un fichier ou en dossier ou zip de pages.</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>A PDF with text, whose sections are numbered or hyperlinked.</source>
        <translation>Un PDF avec du texte, à sections numérotées ou reliées par des hyperliens.</translation>
    </message>
    <message>
        <source>Playable page (HTML)</source>
        <translation>Page jouable (HTML)</translation>
    </message>
    <message>
        <source>One file that anyone can read offline, on a phone too. It learns each reader&apos;s taste from their ratings, which they can save for you to import.</source>
        <translation>Un seul fichier que chacun peut lire hors ligne, même sur un téléphone. Il apprend les goûts de chaque lecteur d’après ses notes, que celui-ci peut enregistrer pour que vous les importiez.</translation>
    </message>
    <message>
        <source>Personalise</source>
        <translation>Personnaliser</translation>
    </message>
    <message>
        <source>Put the story model into the page. Without it the reader makes every choice, and can still rate.</source>
        <translation>Inclure le modèle d’histoires dans la page. Sans lui, le lecteur fait tous les choix, et peut toujours noter.</translation>
    </message>
    <message>
        <source>The model&apos;s name. If there is none, the newest is used.</source>
        <translation>Le nom du modèle. À défaut, le plus récent est utilisé.</translation>
    </message>
    <message>
        <source>Let the reader choose</source>
        <translation>Laisser le lecteur choisir</translation>
    </message>
    <message>
        <source>The model only puts the choices in order and suggests one, where otherwise it makes them.</source>
        <translation>Le modèle se contente de classer les choix et d’en suggérer un, au lieu de les faire lui-même.</translation>
    </message>
    <message>
        <source>Aim for the best</source>
        <translation>Viser la meilleure</translation>
    </message>
    <message>
        <source>Whether a story is judged by the rating at its ending, or by the mean of all its ratings.</source>
        <translation>Une histoire est jugée soit sur la note de sa fin, soit sur la moyenne de toutes ses notes.</translation>
    </message>
    <message>
        <source>Show variables</source>
        <translation>Afficher les variables</translation>
    </message>
    <message>
        <source>Let the reader look at the values of the book&apos;s variables. They take effect either way.</source>
        <translation>Laisser le lecteur consulter les valeurs des variables du livre. Elles agissent dans tous les cas.</translation>
    </message>
    <message>
        <source>Graph (PNG)</source>
        <translation>Graphe (PNG)</translation>
    </message>
    <message>
        <source>A picture of the passages and links.</source>
        <translation>Une image des passages et des liens.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Pixels for each unit of the drawing. A very large graph is drawn smaller.</source>
        <translation>Le nombre de pixels par unité du dessin. Un très grand graphe est dessiné plus petit.</translation>
    </message>
    <message>
        <source>Graph (SVG)</source>
        <translation>Graphe (SVG)</translation>
    </message>
    <message>
        <source>A drawing of the passages and links, sharp at any size.</source>
        <translation>Un dessin des passages et des liens, net à toute taille.</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>A gamebook with numbered sections, as plain text.</source>
        <translation>Un livre-jeu à sections numérotées, en texte brut.</translation>
    </message>
    <message>
        <source>Twee 3</source>
        <translation>Twee 3</translation>
    </message>
    <message>
        <source>The text format of Twine stories.</source>
        <translation>Le format texte des histoires Twine.</translation>
    </message>
    <message>
        <source>Twine 2 story or archive</source>
        <translation>Histoire ou archive Twine 2</translation>
    </message>
    <message>
        <source>Reads published stories and archives. Writes an archive for Twine to import.</source>
        <translation>Lit les histoires publiées et les archives. Écrit une archive à importer dans Twine.</translation>
    </message>
    <message>
        <source>Twine 1 story</source>
        <translation>Histoire Twine 1</translation>
    </message>
    <message>
        <source>A story built as HTML by Twine 1.</source>
        <translation>Une histoire compilée en HTML par Twine 1.</translation>
    </message>
    <message>
        <source>Elo ratings</source>
        <translation>Classement Elo</translation>
    </message>
    <message>
        <source>One rating for each player, task and level. After each turn they move by the surprise in its outcome.</source>
        <translation>Une cote par joueur, par tâche et par niveau. Après chaque tour, elles évoluent d’autant plus que le résultat surprend.</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Premier pas</translation>
    </message>
    <message>
        <source>The K-factor of a first turn: the most rating points that it can move. 400 points are odds of ten to one.</source>
        <translation>Le facteur K d’un premier tour&#xa0;: le maximum de points dont il peut faire varier la cote. 400 points représentent dix chances contre une.</translation>
    </message>
    <message>
        <source>Settled step</source>
        <translation>Pas stabilisé</translation>
    </message>
    <message>
        <source>The K-factor that a player&apos;s steps shrink to, so that the rating goes on following their learning.</source>
        <translation>Le facteur K vers lequel décroissent les pas d’un joueur, pour que sa cote continue de suivre son apprentissage.</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Courbe d’apprentissage</translation>
    </message>
    <message>
        <source>Follows each player&apos;s practice, forgetting and past outcomes, and says how sure each forecast is. It needs no tuning.</source>
        <translation>Suit la pratique, l’oubli et les résultats passés de chaque joueur, et indique la certitude de chaque prévision. Ne demande aucun réglage.</translation>
    </message>
    <message>
        <source>Skills</source>
        <translation>Compétences</translation>
    </message>
    <message>
        <source>How many hidden skills, beside general ability, make a player good at some tasks and not at others.</source>
        <translation>Le nombre de compétences cachées qui, outre l’habileté générale, rendent un joueur bon à certaines tâches et pas à d’autres.</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>Rounds of expectation maximisation.</source>
        <translation>Itérations d’espérance-maximisation.</translation>
    </message>
    <message>
        <source>Fixed skill (static)</source>
        <translation>Compétence fixe (statique)</translation>
    </message>
    <message>
        <source>Biased matrix factorisation of players and tasks, with no time: the baseline that a model of learning has to beat.</source>
        <translation>Factorisation matricielle avec biais des joueurs et des tâches, sans le temps&#xa0;: la référence qu’un modèle d’apprentissage doit battre.</translation>
    </message>
    <message>
        <source>The rank K: how many hidden skills to learn.</source>
        <translation>Le rang K&#xa0;: le nombre de compétences cachées à apprendre.</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Prudence</translation>
    </message>
    <message>
        <source>The L2 penalty on biases and factors.</source>
        <translation>La pénalité L2 sur les biais et les facteurs.</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Taux d’apprentissage</translation>
    </message>
    <message>
        <source>The step size of the first epoch. Later steps are smaller.</source>
        <translation>Le pas de la première époque. Les pas suivants sont plus petits.</translation>
    </message>
    <message>
        <source>Epochs of stochastic gradient descent.</source>
        <translation>Époques de descente de gradient stochastique.</translation>
    </message>
    <message>
        <source>Skill over time (tensor)</source>
        <translation>Compétence évolutive (tenseur)</translation>
    </message>
    <message>
        <source>Biased tensor factorisation of players, tasks and time, fitted by stochastic gradient descent.</source>
        <translation>Factorisation tensorielle avec biais des joueurs, des tâches et du temps, ajustée par descente de gradient stochastique.</translation>
    </message>
    <message>
        <source>Recent turns</source>
        <translation>Tours récents</translation>
    </message>
    <message>
        <source>The window L: how many of a player&apos;s last turns shape a forecast.</source>
        <translation>La fenêtre L&#xa0;: le nombre de derniers tours d’un joueur qui influent sur une prévision.</translation>
    </message>
    <message>
        <source>Recent turns are on</source>
        <translation>Tours récents sur</translation>
    </message>
    <message>
        <source>Whether the window holds the last turns on any task, as in the paper&apos;s formula, or on the task at hand, as in its prose.</source>
        <translation>La fenêtre contient soit les derniers tours toutes tâches confondues, comme dans la formule de l’article, soit ceux de la tâche en cours, comme dans son texte.</translation>
    </message>
    <message>
        <source>Whether the mean and a bias for each player and task are added to the factors&apos; product.</source>
        <translation>Ajouter ou non au produit des facteurs la moyenne et un biais par joueur et par tâche.</translation>
    </message>
    <message>
        <source>Fast factors (ALS)</source>
        <translation>Facteurs rapides (ALS)</translation>
    </message>
    <message>
        <source>Biases and factors by alternating least squares, which learns its own caution. The quickest for millions of ratings.</source>
        <translation>Biais et facteurs par moindres carrés alternés, avec une prudence apprise automatiquement. Le plus rapide pour des millions de notes.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensions</translation>
    </message>
    <message>
        <source>The rank: the most directions of taste to learn. Those that the ratings do not support fade away.</source>
        <translation>Le rang&#xa0;: le nombre maximal d’axes de goût à apprendre. Ceux que les notes n’étayent pas s’effacent.</translation>
    </message>
    <message>
        <source>Iterations of alternating least squares.</source>
        <translation>Itérations des moindres carrés alternés.</translation>
    </message>
    <message>
        <source>How many clusters to sort readers into. They are for show, and change no prediction.</source>
        <translation>Le nombre de groupes dans lesquels répartir les lecteurs. Ils sont indicatifs et ne changent aucune prédiction.</translation>
    </message>
    <message>
        <source>How much of its parent&apos;s factors a story so far takes when nobody has rated it. The rest are its last passage&apos;s.</source>
        <translation>La part des facteurs de son parent que prend un début d’histoire que personne n’a noté. Le reste vient de son dernier passage.</translation>
    </message>
    <message>
        <source>Automatic (Bayesian factors)</source>
        <translation>Automatique (facteurs bayésiens)</translation>
    </message>
    <message>
        <source>Learns what each passage adds to a story, so it also knows stories that nobody has read. Says how sure it is, and needs no tuning.</source>
        <translation>Apprend ce que chaque passage apporte à une histoire, et connaît donc aussi les histoires que personne n’a lues. Indique sa certitude et ne demande aucun réglage.</translation>
    </message>
    <message>
        <source>Sweeps of the Gibbs sampler. The later half is averaged.</source>
        <translation>Passes de l’échantillonneur de Gibbs. La moyenne est faite sur la seconde moitié.</translation>
    </message>
    <message>
        <source>Baseline: averages</source>
        <translation>Référence&#xa0;: moyennes</translation>
    </message>
    <message>
        <source>A story&apos;s average plus a reader&apos;s. Every reader gets the same story.</source>
        <translation>La moyenne d’une histoire plus celle d’un lecteur. Tous les lecteurs reçoivent la même histoire.</translation>
    </message>
    <message>
        <source>The ridge penalty: how many average ratings each story and reader starts with.</source>
        <translation>La pénalité ridge&#xa0;: le nombre de notes moyennes dont partent chaque histoire et chaque lecteur.</translation>
    </message>
    <message>
        <source>Baseline: NMF on whole stories</source>
        <translation>Référence&#xa0;: NMF, histoires entières</translation>
    </message>
    <message>
        <source>Non-negative matrix factorisation of the ratings of finished stories alone.</source>
        <translation>Factorisation en matrices non négatives des seules notes d’histoires terminées.</translation>
    </message>
    <message>
        <source>The rank: how many kinds of taste there are, known ones included.</source>
        <translation>Le rang&#xa0;: le nombre de sortes de goûts, y compris les goûts connus.</translation>
    </message>
    <message>
        <source>The ridge penalty: how strongly readers and stories with few ratings are drawn towards the average.</source>
        <translation>La pénalité ridge&#xa0;: la force avec laquelle les lecteurs et les histoires ayant peu de notes sont ramenés vers la moyenne.</translation>
    </message>
    <message>
        <source>Player types (NMF)</source>
        <translation>Types de joueurs (NMF)</translation>
    </message>
    <message>
        <source>Regularised non-negative matrix factorisation with missing values. Each reader is a mixture of player types, learned or known.</source>
        <translation>Factorisation régularisée en matrices non négatives, avec valeurs manquantes. Chaque lecteur est un mélange de types de joueurs, appris ou connus.</translation>
    </message>
    <message>
        <source>How much of its parent&apos;s label a story so far keeps, and of its factors when nobody has rated it. The rest is its last passage&apos;s.</source>
        <translation>La part de l’étiquette de son parent que garde un début d’histoire, et de ses facteurs si personne ne l’a noté. Le reste vient de son dernier passage.</translation>
    </message>
    <message>
        <source>Types from style labels</source>
        <translation>Types d’après les étiquettes</translation>
    </message>
    <message>
        <source>Take each play style as a known type, which rates a story by how well its label suits that style.</source>
        <translation>Prendre chaque style de jeu pour un type connu, qui note une histoire selon l’accord de son étiquette avec ce style.</translation>
    </message>
    <message>
        <source>Types from a table</source>
        <translation>Types d’après un tableau</translation>
    </message>
    <message>
        <source>A table of how known types rate, with the columns type, book, prefix and rating.</source>
        <translation>Un tableau des notes de types connus, avec les colonnes type, book, prefix et rating.</translation>
    </message>
    <message>
        <source>Baseline: PCA on whole stories</source>
        <translation>Référence&#xa0;: PCA, histoires entières</translation>
    </message>
    <message>
        <source>Probabilistic principal components of the ratings of finished stories alone.</source>
        <translation>Composantes principales probabilistes des seules notes d’histoires terminées.</translation>
    </message>
    <message>
        <source>The rank: how many directions of taste to learn.</source>
        <translation>Le rang&#xa0;: le nombre d’axes de goût à apprendre.</translation>
    </message>
    <message>
        <source>The precision of the prior on factors: how strongly stories with few ratings are drawn towards the average. 0 gives maximum likelihood.</source>
        <translation>La précision de l’a priori sur les facteurs&#xa0;: la force avec laquelle les histoires ayant peu de notes sont ramenées vers la moyenne. 0 donne le maximum de vraisemblance.</translation>
    </message>
    <message>
        <source>Iterations of EM.</source>
        <translation>Itérations d’EM.</translation>
    </message>
    <message>
        <source>Probabilistic PCA</source>
        <translation>PCA probabiliste</translation>
    </message>
    <message>
        <source>Probabilistic principal components, by EM with missing values.</source>
        <translation>Composantes principales probabilistes, par EM avec valeurs manquantes.</translation>
    </message>
    <message>
        <source>Baseline: style vector</source>
        <translation>Référence&#xa0;: vecteur de style</translation>
    </message>
    <message>
        <source>Adds up the style labels of what a reader liked. It needs labels, and learns nothing from other readers.</source>
        <translation>Additionne les étiquettes de style de ce qu’un lecteur a aimé. Demande des étiquettes, et n’apprend rien des autres lecteurs.</translation>
    </message>
    <message>
        <source>How much of its parent&apos;s label a story so far keeps. The rest is its last passage&apos;s.</source>
        <translation>La part de l’étiquette de son parent que garde un début d’histoire. Le reste vient de son dernier passage.</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Afficher la version</translation>
    </message>
    <message>
        <source>The flag “%1” takes no value.</source>
        <translation>L’option «&#xa0;%1&#xa0;» ne prend pas de valeur.</translation>
    </message>
    <message>
        <source>Give “%1” once, with a value.</source>
        <translation>Indiquez «&#xa0;%1&#xa0;» une seule fois, avec une valeur.</translation>
    </message>
    <message>
        <source>This is not understood here: %1</source>
        <translation>Ceci n’est pas compris ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is missing: %1</source>
        <translation>Il manque&#xa0;: %1</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONS</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMMANDE</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATOIRE</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>&amp;Fermer le projet</translation>
    </message>
    <message>
        <source>Open recen&amp;t</source>
        <translation>Projets récen&amp;ts</translation>
    </message>
    <message>
        <source>No recent projects</source>
        <translation>Aucun projet récent</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pré&amp;férences…</translation>
    </message>
    <message>
        <source>Ctrl+,</source>
        <translation>Ctrl+,</translation>
    </message>
    <message>
        <source>&amp;Help on this page</source>
        <translation>&amp;Aide sur cette page</translation>
    </message>
    <message>
        <source>&amp;Manual and tutorials</source>
        <translation>&amp;Manuel et tutoriels</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>Redémarrer</translation>
    </message>
    <message>
        <source>Your preferences take effect when Plotloom next starts.</source>
        <translation>Vos préférences prendront effet au prochain démarrage de Plotloom.</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Chercher dans le manuel</translation>
    </message>
    <message>
        <source>Pages of the manual</source>
        <translation>Pages du manuel</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>The manual is missing from %1. Install Plotloom again.</source>
        <translation>Le manuel est absent de %1. Réinstallez Plotloom.</translation>
    </message>
    <message>
        <source>&amp;Reset the panes&apos; sizes</source>
        <translation>&amp;Rétablir la taille des volets</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Plein é&amp;cran</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>À propos de &amp;Qt</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Like the desktop</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>theme</comment>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <comment>theme</comment>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>The translations are model-translated. The manual is in English.</source>
        <translation>Les traductions sont l’œuvre d’un modèle de langue. Le manuel est en anglais.</translation>
    </message>
    <message>
        <source>The preferences cannot be saved.</source>
        <translation>Impossible d’enregistrer les préférences.</translation>
    </message>
    <message>
        <source>Check that you may write to this folder, and that the disk has room.</source>
        <translation>Vérifiez que vous pouvez écrire dans ce dossier et que le disque a de la place.</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Projets récents</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>Les projets que vous ouvrez figureront ici.</translation>
    </message>
    <message>
        <source>Tutorials</source>
        <translation>Tutoriels</translation>
    </message>
    <message>
        <source>Authors: from a PDF to a book that adapts</source>
        <translation>Auteurs&#xa0;: du PDF au livre qui s’adapte</translation>
    </message>
    <message>
        <source>Researchers: from a spreadsheet to figures</source>
        <translation>Chercheurs&#xa0;: du tableur aux figures</translation>
    </message>
    <message>
        <source>Designers: from a play log to missions</source>
        <translation>Concepteurs&#xa0;: du journal de jeu aux missions</translation>
    </message>
    <message>
        <source>The whole manual</source>
        <translation>Tout le manuel</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Retirer de cette liste</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <comment>a value, and whose it is</comment>
        <translation>%1 par %2</translation>
    </message>
    <message>
        <source>Item</source>
        <comment>a thing in a game</comment>
        <translation>Objet</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <comment>models, and the settings that are varied</comment>
        <translation>%1 selon %2</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copier l’image</translation>
    </message>
    <message>
        <source>90% interval</source>
        <translation>Intervalle à 90 %</translation>
    </message>
    <message>
        <source>Design</source>
        <comment>of a study</comment>
        <translation>Protocole</translation>
    </message>
    <message>
        <source>Playtest</source>
        <comment>verb</comment>
        <translation>Tester</translation>
    </message>
    <message>
        <source>None</source>
        <comment>chapter</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>A code such as en or pt-BR. If empty: the language that the book was imported with, or seems to be written in.</source>
        <translation>Un code tel que en ou pt-BR. Si vide&#xa0;: la langue avec laquelle le livre a été importé, ou dans laquelle il semble écrit.</translation>
    </message>
    <message>
        <source>“%1 --help” shows how to call it.</source>
        <translation>«&#xa0;%1 --help&#xa0;» montre comment l’appeler.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>FAIL</source>
        <translation>ÉCHEC</translation>
    </message>
    <message>
        <source>pass</source>
        <comment>of a check</comment>
        <translation>réussi</translation>
    </message>
    <message>
        <source>ending</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>any</source>
        <translation>toutes</translation>
    </message>
    <message>
        <source>task</source>
        <translation>tâche</translation>
    </message>
    <message>
        <source>letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>quelques styles</translation>
    </message>
    <message>
        <source>dense</source>
        <translation>tous les styles</translation>
    </message>
    <message>
        <source>rating</source>
        <translation>note</translation>
    </message>
    <message>
        <source>player</source>
        <translation>joueur</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>gradual</source>
        <translation>progressif</translation>
    </message>
    <message>
        <source>all-or-none</source>
        <translation>tout ou rien</translation>
    </message>
    <message>
        <source>passage %1</source>
        <translation>passage %1</translation>
    </message>
    <message>
        <source>No story reaches this passage, because none reaches “%1”.</source>
        <translation>Aucune histoire n’atteint ce passage, car aucune n’atteint «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Link to “%1” from a passage that readers see.</source>
        <translation>Ajoutez un lien vers «&#xa0;%1&#xa0;» dans un passage que les lecteurs voient.</translation>
    </message>
    <message>
        <source>Battle plays only the spell game. Missions for other games are tried under Missions › Playtest.</source>
        <translation>Combat ne joue qu’au jeu de sorts. Les missions des autres jeux s’essaient dans Missions › Test de jeu.</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>Image copiée.</translation>
    </message>
    <message>
        <source>The forecast for each challenge</source>
        <translation>La prévision pour chaque défi</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Copier pour un tableur</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>%Ln ligne copiée.</numerusform>
            <numerusform>%Ln lignes copiées.</numerusform>
        </translation>
    </message>
    <message>
        <source>See what it learned in Players, under Player types.</source>
        <translation>Voyez ce qu’il a appris dans Joueurs, sous Types de joueurs.</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>a low scorer</source>
        <translation>scores faibles</translation>
    </message>
    <message>
        <source>a high scorer</source>
        <translation>scores élevés</translation>
    </message>
    <message>
        <source>Import a play log: a table of who played what, and how well. Its columns may have any names.</source>
        <translation>Importez un journal de jeu&#xa0;: un tableau de qui a joué à quoi, et avec quel résultat. Ses colonnes peuvent porter n’importe quel nom.</translation>
    </message>
    <message>
        <source>%1% of its tasks differ from the first mission&apos;s.</source>
        <translation>%1 % de ses tâches diffèrent de celles de la première mission.</translation>
    </message>
    <message>
        <source>It is relative, so a weaker player gets lower targets rather than easier tasks. To change that, set Targets to “The same for everyone” on the Curve tab.</source>
        <translation>Elle est relative&#xa0;: un joueur plus faible reçoit des cibles plus basses et non des tâches plus faciles. Pour changer cela, réglez Cibles sur «&#xa0;Les mêmes pour tous&#xa0;» dans l’onglet Courbe.</translation>
    </message>
    <message>
        <source>Saved all %1 missions.</source>
        <translation>Les %1 missions sont enregistrées.</translation>
    </message>
    <message>
        <source>No play style or tag sets it apart.</source>
        <translation>Aucun style de jeu ni mot-clé ne le distingue.</translation>
    </message>
    <message>
        <source>Copy the story model to edit…</source>
        <translation>Copier le modèle d’histoires pour le modifier…</translation>
    </message>
    <message>
        <source>Copy the skill model to edit…</source>
        <translation>Copier le modèle de compétences pour le modifier…</translation>
    </message>
    <message>
        <source>Copy the example</source>
        <translation>Copier l’exemple</translation>
    </message>
    <message>
        <source>Python files (*.py)</source>
        <translation>Fichiers Python (*.py)</translation>
    </message>
    <message>
        <source>Train a story model in Players to tell types of reader apart.</source>
        <translation>Entraînez un modèle d’histoires dans Joueurs pour distinguer les types de lecteurs.</translation>
    </message>
    <message>
        <source>Who likes which branch</source>
        <translation>Qui aime quelle branche</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branche</translation>
    </message>
    <message>
        <source>This passage</source>
        <translation>Ce passage</translation>
    </message>
    <message>
        <source>Nobody has rated this book yet. Collect ratings in Serve or Read.</source>
        <translation>Personne n’a encore noté ce livre. Recueillez des notes dans Serveur ou Lire.</translation>
    </message>
    <message>
        <source>Select a passage to see how its branches were rated.</source>
        <translation>Sélectionnez un passage pour voir les notes de ses branches.</translation>
    </message>
    <message>
        <source>What readers gave just after each branch.</source>
        <translation>Les notes données juste après chaque branche.</translation>
    </message>
    <message>
        <source>★ marks each type’s favourite.</source>
        <translation>★ marque la préférée de chaque type.</translation>
    </message>
    <message>
        <source>Simulated readers are counted too.</source>
        <translation>Les lecteurs simulés sont comptés aussi.</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>Chercher dans la source</translation>
    </message>
    <message>
        <source>Return finds the next. Escape goes back to the source.</source>
        <translation>Entrée trouve le suivant. Échap ramène à la source.</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Introuvable</translation>
    </message>
    <message>
        <source>Nothing leads to passage %1. Link the words that should. If readers work its number out, give it a secret link once the book is added.</source>
        <translation>Rien ne mène au passage %1. Liez les mots qui devraient y mener. Si les lecteurs déduisent son numéro, donnez-lui un lien secret une fois le livre ajouté.</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Import a table of who played what, and how well. Battles that are played here show here too.</source>
        <translation>Importez un tableau de qui a joué à quoi, et avec quel résultat. Les combats joués ici y figurent aussi.</translation>
    </message>
    <message>
        <source>Some ratings are of a book that was removed, so they name no book and no passages.</source>
        <translation>Certaines notes portent sur un livre supprimé&#xa0;; elles ne nomment donc ni livre ni passages.</translation>
    </message>
    <message>
        <source>A backup from before the removal has the names.</source>
        <translation>Une sauvegarde antérieure à la suppression contient les noms.</translation>
    </message>
    <message>
        <source>Make one with --now. Those from before it was renamed or moved are under its old name in %1.</source>
        <translation>Faites-en une avec --now. Celles d’avant un renommage ou un déplacement sont sous l’ancien nom dans %1.</translation>
    </message>
    <message>
        <source>The project&apos;s file does not have all of your work. A copy would keep it.</source>
        <translation>Le fichier du projet ne contient pas tout votre travail. Une copie le conserverait.</translation>
    </message>
    <message>
        <source>Leave it out, since this takes no settings.</source>
        <translation>Retirez-le, car il n’y a ici aucun réglage.</translation>
    </message>
    <message>
        <source>This is a project or another database, and an export never replaces one.</source>
        <translation>Ceci est un projet ou une autre base de données, ce qu’un export ne remplace jamais.</translation>
    </message>
    <message>
        <source>Another header starts here, with its columns in other places.</source>
        <translation>Un autre en-tête commence ici, avec ses colonnes à d’autres places.</translation>
    </message>
    <message>
        <source>Save each table as a file of its own.</source>
        <translation>Enregistrez chaque tableau dans son propre fichier.</translation>
    </message>
    <message numerus="yes">
        <source>Read %n row(s) with “#” in front as data, starting here.</source>
        <translation>
            <numerusform>%n ligne commençant par «&#xa0;#&#xa0;» a été lue comme des données&#xa0;: celle-ci.</numerusform>
            <numerusform>%n lignes commençant par «&#xa0;#&#xa0;» ont été lues comme des données, à partir d’ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>If they are comments, remove them from the file and use that instead.</source>
        <translation>Si ce sont des commentaires, retirez-les du fichier et utilisez celui-ci à la place.</translation>
    </message>
    <message>
        <source>Some times are dates and others are plain numbers, which come before all the dates.</source>
        <translation>Certains temps sont des dates et d’autres de simples nombres, qui précèdent toutes les dates.</translation>
    </message>
    <message>
        <source>In a spreadsheet, give the whole column the format of a date.</source>
        <translation>Dans un tableur, donnez à toute la colonne un format de date.</translation>
    </message>
    <message>
        <source>The year comes first</source>
        <translation>L’année vient en premier</translation>
    </message>
    <message>
        <source>line %1: the %2 is “%3”, which could start with the year.</source>
        <translation>ligne %1&#xa0;: %2 vaut «&#xa0;%3&#xa0;», ce qui pourrait commencer par l’année.</translation>
    </message>
    <message>
        <source>Parts of the file are not UTF-8, and were read as Western text, such as “%1”.</source>
        <translation>Des parties du fichier ne sont pas en UTF-8 et ont été lues comme du texte occidental, par exemple «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>If that is wrong, correct them, save the file as UTF-8 and use that instead.</source>
        <translation>Si c’est faux, corrigez-les, enregistrez le fichier en UTF-8 et utilisez celui-ci à la place.</translation>
    </message>
    <message>
        <source>The file is not Unicode, and was read as %1, which gives “%2”.</source>
        <translation>Le fichier n’est pas en Unicode et a été lu en %1, ce qui donne «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>If that is wrong, save it as UTF-8 and use that instead. The command line also takes --encoding.</source>
        <translation>Si c’est faux, enregistrez-le en UTF-8 et utilisez celui-ci à la place. La ligne de commande accepte aussi --encoding.</translation>
    </message>
    <message>
        <source>The table was read as a matrix. Its columns of ratings go from “%1” to “%2”.</source>
        <translation>Le tableau a été lu comme une matrice. Ses colonnes de notes vont de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The table was read as a matrix. Its players go from “%1” to “%2”.</source>
        <translation>Le tableau a été lu comme une matrice. Ses joueurs vont de «&#xa0;%1&#xa0;» à «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>These columns seem to sum up the others, and were left out: %1.</source>
        <translation>Ces colonnes semblent résumer les autres et ont été écartées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The project has several books, and the table does not say which one it is about.</source>
        <translation>Le projet a plusieurs livres, et le tableau ne dit pas duquel il s’agit.</translation>
    </message>
    <message>
        <source>Add a column “book” that names one of: %1.</source>
        <translation>Ajoutez une colonne «&#xa0;book&#xa0;» qui nomme l’un de ceux-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The project already has each curve of this file.</source>
        <translation>Le projet a déjà chaque courbe de ce fichier.</translation>
    </message>
    <message>
        <source>If it was one, rescue what is left. That is in the File menu, and is the command “rescue”.</source>
        <translation>Si c’en était un, récupérez ce qui reste, depuis le menu Fichier ou avec la commande «&#xa0;rescue&#xa0;».</translation>
    </message>
    <message>
        <source>These columns name no play style, and were not read: %1.</source>
        <translation>Ces colonnes ne nomment aucun style de jeu et n’ont pas été lues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The styles are: %1.</source>
        <translation>Les styles sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>it looks like data, but stands above the header; move the header to the top, or put a blank row below a title</source>
        <translation>elle ressemble à des données, mais précède l’en-tête&#xa0;; placez l’en-tête tout en haut, ou mettez une ligne vide sous un titre</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n row(s) with a name such as “Total”, starting here.</source>
        <translation>
            <numerusform>%n ligne portant un nom tel que «&#xa0;Total&#xa0;» a été écartée&#xa0;: celle-ci.</numerusform>
            <numerusform>%n lignes portant un nom tel que «&#xa0;Total&#xa0;» ont été écartées, à partir d’ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>If they hold data, rename them.</source>
        <translation>Si elles contiennent des données, renommez-les.</translation>
    </message>
    <message>
        <source>Quotation marks make one cell here of lines that look like rows.</source>
        <translation>Des guillemets réunissent ici en une cellule ce qui ressemble à plusieurs lignes du tableau.</translation>
    </message>
    <message>
        <source>If they are rows, remove the stray marks and import the file again.</source>
        <translation>Si ce sont des lignes du tableau, retirez les guillemets égarés et importez de nouveau le fichier.</translation>
    </message>
    <message>
        <source>The turns are ordered by “%1”, but the dates in “%2” give another order.</source>
        <translation>Les tours sont ordonnés selon «&#xa0;%1&#xa0;», mais les dates de «&#xa0;%2&#xa0;» donnent un autre ordre.</translation>
    </message>
    <message>
        <source>If the dates are right, take the log out again, and choose their column for the time.</source>
        <translation>Si les dates sont justes, retirez le journal et choisissez leur colonne pour le temps.</translation>
    </message>
    <message>
        <source>If the rows are in the order of play, “--column time=” does without times.</source>
        <translation>Si les lignes sont dans l’ordre du jeu, «&#xa0;--column time=&#xa0;» permet de se passer des temps.</translation>
    </message>
    <message>
        <source>Your version of a book is kept as a snapshot in its history, of the domain as a draft under “Start from”, and of other things as a copy marked “mine”. Make a removal or a change to data again. Earlier steps can no longer be undone.</source>
        <translation>Votre version d’un livre est gardée comme instantané dans son historique, celle du domaine comme brouillon sous «&#xa0;Partir de&#xa0;»&#xa0;; pour le reste, c’est une copie marquée «&#xa0;ma version&#xa0;». Une suppression ou une modification de données est à refaire. Les étapes précédentes ne peuvent plus être annulées.</translation>
    </message>
    <message>
        <source>In “%1”, these passages got their choices back from their text, without any conditions: %2.</source>
        <translation>Dans «&#xa0;%1&#xa0;», ces passages ont retrouvé leurs choix d’après leur texte, sans les conditions&#xa0;: %2.</translation>
    </message>
    <message>
        <source>In “%1”, these passages may have lost their choices: %2.</source>
        <translation>Dans «&#xa0;%1&#xa0;», ces passages ont peut-être perdu leurs choix&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Part of the text of “%1” is lost.</source>
        <translation>Une partie du texte de «&#xa0;%1&#xa0;» est perdue.</translation>
    </message>
    <message>
        <source>ratings and plays</source>
        <translation>notes et tours</translation>
    </message>
    <message>
        <source>models</source>
        <translation>modèles</translation>
    </message>
    <message>
        <source>the domain</source>
        <translation>le domaine</translation>
    </message>
    <message>
        <source>snapshots</source>
        <translation>instantanés</translation>
    </message>
    <message>
        <source>experiments, missions and readings</source>
        <translation>expériences, missions et lectures</translation>
    </message>
    <message>
        <source>books</source>
        <translation>livres</translation>
    </message>
    <message>
        <source>“%1” has lost a passage that it starts with.</source>
        <translation>«&#xa0;%1&#xa0;» a perdu un passage par lequel il commence.</translation>
    </message>
    <message>
        <source>“%2” cannot be read (%1).</source>
        <translation>«&#xa0;%2&#xa0;» est illisible (%1).</translation>
    </message>
    <message>
        <source>The file is damaged where it keeps: %1.</source>
        <translation>Le fichier est endommagé là où il garde&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Some of the project may be missing.</source>
        <translation>Une partie du projet manque peut-être.</translation>
    </message>
    <message>
        <source>Check what is listed, and train the models again. A backup may hold what is missing.</source>
        <translation>Vérifiez ce qui est listé et réentraînez les modèles. Une sauvegarde contient peut-être ce qui manque.</translation>
    </message>
    <message>
        <source>Discard your corrections? They are kept only once you add the book.</source>
        <translation>Abandonner vos corrections&#xa0;? Elles ne sont gardées qu’une fois le livre ajouté.</translation>
    </message>
    <message>
        <source>The book that you have corrected has not been added to the project.</source>
        <translation>Le livre que vous avez corrigé n’a pas été ajouté au projet.</translation>
    </message>
    <message>
        <source>a number between -%1 and %1</source>
        <translation>un nombre entre -%1 et %1</translation>
    </message>
    <message>
        <source>The header must be among the first %1 rows.</source>
        <translation>L’en-tête doit figurer dans les %1 premières lignes.</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %L1 different texts.</source>
        <translation>Le classeur dépasse la limite de %L1 textes différents.</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %1 elements inside each other.</source>
        <translation>Le classeur dépasse la limite de %1 éléments imbriqués.</translation>
    </message>
    <message>
        <source>The matrix has more than the limit of %L1 ratings.</source>
        <translation>La matrice dépasse la limite de %L1 notes.</translation>
    </message>
    <message>
        <source>Excluded rows</source>
        <translation>Lignes exclues</translation>
    </message>
    <message>
        <source>The PDF has more than the limit of %L1 pages.</source>
        <translation>Le PDF dépasse la limite de %L1 pages.</translation>
    </message>
    <message>
        <source>The page has more than the limit of %L1 elements inside each other.</source>
        <translation>La page dépasse la limite de %L1 éléments imbriqués.</translation>
    </message>
    <message>
        <source>Use the other version</source>
        <translation>Utiliser l’autre version</translation>
    </message>
    <message>
        <source>Two programs changed this text at once, and both versions were kept</source>
        <translation>Deux programmes ont modifié ce texte en même temps, et les deux versions ont été conservées</translation>
    </message>
</context>
</TS>
