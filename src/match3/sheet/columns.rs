//! The columns that the library knows, and the headings that name them. A new key of the definition
//! needs a row here, and a heading with a prefix: older sheets may have any other as their own.

use super::form::Form::{self, *};

/// A key of the definition, the form of its cells, and its headings. The first heading is the one
/// written in English, and the second the one in Spanish.
pub type Column = (&'static str, Form, &'static str);

/// In the order in which they are written. `world`, `format` and `tune` are no keys of a level.
#[rustfmt::skip]
pub const OF_LEVEL: &[Column] = &[
    ("world", Name, "world|Mundo|world name|nombre del mundo"),
    ("name", Name, "name|Nombre|level name|nombre del nivel|title|título|level title|título del nivel|nom|\
        level|nivel|lvl|niv"),
    ("rows", Whole, "rows|Filas|height|alto|altura|renglones|board rows|board height|filas del tablero|\
        alto del tablero|number of rows|num rows|no of rows|rows count|número de filas|num filas|nº de filas|cantidad de filas"),
    ("columns", Whole, "columns|Columnas|cols|width|ancho|anchura|board columns|board width|columnas del tablero|\
        ancho del tablero|number of columns|num columns|num cols|no of columns|columns count|número de columnas|\
        num columnas|nº de columnas|cantidad de columnas"),
    ("colors", Whole, "colors|Colores|number of colors|num colors|no of colors|nº de colores|colors count|n colors|\
        número de colores|num colores|nro de colores|cantidad de colores|candies colors|colores de dulces"),
    ("min_score", Whole, "min_score|Puntos mínimos|minimum score|min points|minimum points|min pts|target score|\
        target points|goal score|required score|required points|score to win|points to win|puntos mín|mínimo de puntos|\
        puntuación mínima|puntuación mín|puntaje mínimo|puntaje mín|ptos mín|puntos objetivo|puntuación objetivo|\
        puntaje objetivo|meta de puntos|puntos necesarios|puntos requeridos|puntuación requerida|puntaje requerido|\
        puntos para ganar|score|points|pts|puntos|ptos|puntaje|puntuación"),
    ("max_moves", Whole, "max_moves|Máx. jugadas|maximum moves|move limit|moves limit|moves allowed|max turns|\
        max number of moves|máx movimientos|máx movs|máx turnos|jugadas máximas|movimientos máximos|máximo de jugadas|\
        máximo de movimientos|nº máx de jugadas|nº máx de movimientos|número máximo de jugadas|\
        número máximo de movimientos|límite de jugadas|límite de movimientos|jugadas permitidas|movimientos permitidos|\
        moves|turns|number of moves|num moves|move count|jugadas|movimientos|movs|mov|turnos|nº de jugadas|\
        nº de movimientos|número de jugadas|número de movimientos"),
    ("id", Name, "id|id|identifier|identificador|level id|id del nivel"),
    ("specials", Flag, "specials|Especiales|special candies|dulces especiales|caramelos especiales"),
    ("terrain", Map, "terrain|Terreno"),
    ("board", Map, "board|Tablero|start board|initial board|preset board|tablero inicial"),
    ("rules.squares", Flag, "rule: squares|Regla: cuadros"),
    ("rules.tap", Flag, "rule: tap|Regla: toque"),
    ("rules.finale", Flag, "rule: finale|Regla: final"),
    ("rules.play-on", Flag, "rule: play-on|Regla: seguir"),
    ("weights.red", Whole, "weight: red|Peso: rojo"),
    ("weights.orange", Whole, "weight: orange|Peso: naranja"),
    ("weights.yellow", Whole, "weight: yellow|Peso: amarillo"),
    ("weights.green", Whole, "weight: green|Peso: verde"),
    ("weights.blue", Whole, "weight: blue|Peso: azul"),
    ("weights.purple", Whole, "weight: purple|Peso: morado|peso: púrpura"),
    ("weights.white", Whole, "weight: white|Peso: blanco"),
    ("weights.chocolate", Whole, "weight: chocolate|Peso: chocolate"),
    ("queue", Map, "deal: queue|Reparto: cola"),
    ("stars", Pair("; "), "stars|Estrellas|stars score|puntos de estrellas"),
    ("stars.1", Whole, "2 stars|2 estrellas|two stars|dos estrellas|2 star|2 star score|2 stars score|estrella 2|puntos 2 estrellas"),
    ("stars.2", Whole, "3 stars|3 estrellas|three stars|tres estrellas|3 star|3 star score|3 stars score|estrella 3|puntos 3 estrellas"),
    ("move_bonus", Whole, "move_bonus|Premio por jugada|bonus per move|bonus per move left|bonus por jugada|\
        bono por jugada|bonificación por jugada|premio por movimiento|bono por movimiento|bonificación por movimiento|\
        premio por jugada sobrante|bonificación por jugada sobrante"),
    ("target_win_rate", Rate, "target_win_rate|Meta de victorias|target rate|target win %|goal win rate|tasa objetivo|\
        tasa de victorias objetivo|tasa de victoria objetivo|objetivo de victorias|% de victorias deseado|\
        % de victorias objetivo|tasa de éxito objetivo"),
    ("move_range", Pair(".."), "tuning: move range|Ajuste: rango de jugadas|ajuste: rango de movimientos"),
    ("fixed", Flag, "fixed|Fijo|locked|frozen|do not tune|don't tune|bloqueado|no tocar|no ajustar"),
    ("tune", Flag, "tune|Ajustar"),
    ("format", Whole, "format|format"),
];

/// Each goes with the objective's number, one of [`OBJECTIVE`], or both.
#[rustfmt::skip]
pub const OF_OBJECTIVE: &[Column] = &[
    ("kind", Kind, "kind|tipo|type"),
    ("color", Color, "color|color"),
    ("explosions", Whole, "explosions|explosiones|expl|nº de explosiones"),
    ("count", Whole, "count|cantidad|amount|quantity|qty|cant|candies|dulces"),
    ("bonus", Whole, "bonus|premio|reward|bono|bonificación|recompensa"),
];
pub const OBJECTIVE: [&str; 6] = ["objective", "objetivo", "obj", "goal", "target", "meta"];

/// Each goes after an obstacle's name, as in `obstacle: cherry: supply`; the map needs no word.
/// `order` is its place among the level's obstacles, where that is not the place of its columns.
pub const OF_OBSTACLE: &[Column] = &[
    ("map", Map, "map|mapa"),
    ("place", Place, "place|lugar"),
    ("hit_by", Causes, "hit_by|lo alcanza"),
    ("size", Pair("x"), "size|tamaño"),
    ("color", Color, "color|color"),
    ("motion", Motion, "motion|movimiento"),
    ("exits", Flag, "exits|sale"),
    ("spreads", Flag, "spreads|se extiende"),
    ("source", Flag, "source|fuente"),
    ("supply", Whole, "supply|reserva"),
    ("at_once", Whole, "at_once|a la vez"),
    ("order", Whole, "order|orden"),
];

/// Those without which a row is no level.
pub const REQUIRED: [&str; 5] = ["name", "rows", "columns", "min_score", "max_moves"];

/// These name their column only if no other heading does.
pub const BARE: &str = "level|nivel|lvl|niv|score|points|pts|puntos|ptos|puntaje|puntuación|moves|turns|\
    number of moves|num moves|move count|jugadas|movimientos|movs|mov|turnos|nº de jugadas|\
    nº de movimientos|número de jugadas|número de movimientos";

/// These may as well be the designer's own, so they only earn a warning.
pub const DOUBTFUL: [(&str, &str); 4] = [
    ("colors", "color|color count|nº de color"),
    (
        "target_win_rate",
        "win rate|win %|tasa de victorias|% de victorias|target|goal|objetivo|meta",
    ),
    ("queue", "queue|cola"),
    ("move_range", "move range|rango de jugadas"),
];
