//! Every route, and the layers around them.

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::{get, patch, post, put};
use axum::{Extension, Router, middleware};
use tower_http::compression::CompressionLayer;

use super::guard::{self, Guard};
use super::site::Site;
use super::{
    assets, drills, lobby, matches, mcp, people, settings, sittings, socket, solver, study, tables, tracker,
    updates,
};
use crate::limits::{MAX_BODY, MAX_UPLOAD};
use crate::mcp::ToolServer;
use crate::room::Room;

pub(super) fn routes(room: &Arc<Room>, site: Arc<Site>) -> Router {
    // Replays and reports are large, and the only answers worth compressing.
    let compression = CompressionLayer::new().quality(tower_http::CompressionLevel::Fastest);
    let replays = Router::new()
        .route("/api/tables/{id}/hands/{hand}", get(study::stored))
        .route("/api/tables/{id}/hands", get(sittings::hands))
        .route("/api/tables/{id}/record", get(sittings::download))
        .route("/api/replays", post(study::dropped).layer(DefaultBodyLimit::max(MAX_UPLOAD)))
        .route("/api/matches/{id}", get(matches::report))
        .route("/api/matches/{id}/deals/{deal}", get(matches::study))
        .route("/api/leaderboard/{page}", get(matches::leaderboard))
        .route("/api/solver/report", get(solver::report))
        .layer(compression.clone());
    let api = Router::new()
        .route("/api/health", get(lobby::health))
        .route("/api/key", post(lobby::replace_key))
        .route("/api/lobby", get(lobby::lobby))
        .route("/api/invitation", post(people::replace_invitation))
        .route("/api/people", get(people::list).post(people::join))
        .route("/api/people/{id}", get(people::profile).patch(people::change).delete(people::remove))
        .route("/api/me/key", post(people::replace_key))
        .route("/api/me/saved/{game}", get(people::saved).post(people::save))
        .route("/api/standings", get(people::standings))
        .route("/api/sittings", get(sittings::sittings))
        .route("/api/drills/{game}", get(drills::kinds))
        .route("/api/drills/{game}/{kind}", get(drills::spot))
        .route("/api/matches", get(matches::list))
        .route("/api/matches/{id}/report/{format}", get(matches::download))
        .route("/api/settings", get(settings::form).patch(settings::change))
        .route("/api/settings/models/{name}", put(settings::save_model).delete(settings::remove_model))
        .route("/api/settings/models/{name}/test", post(settings::test_model))
        .route("/api/solver", get(solver::state).post(solver::start).delete(solver::discard))
        .route("/api/solver/range", post(solver::range))
        .route("/api/solver/needs", post(solver::needs))
        .route("/api/solver/stop", post(solver::stop))
        .route("/api/solver/resume", post(solver::resume))
        .route("/api/solver/file", get(solver::save).put(solver::open))
        .route("/api/tables", get(sittings::open_tables).post(lobby::new_table))
        .route("/api/tables/{id}", get(tables::look).patch(tables::change).delete(tables::delete))
        .route("/api/tables/{id}/invitation", post(tables::replace_invitation))
        .route("/api/tables/{id}/results", get(sittings::results))
        .route("/api/tables/{id}/rematch", post(sittings::rematch))
        .route("/api/tables/{id}/live", get(socket::connect))
        .route("/api/tables/{id}/moves", post(tables::play))
        .route("/api/tables/{id}/undo", post(tables::undo))
        .route("/api/tables/{id}/observation", get(tables::observation))
        .route("/api/tables/{id}/hints", get(tables::hints))
        .route("/api/tables/{id}/coach", get(tables::coach))
        .route("/api/tables/{id}/layout", get(tables::save).post(tables::load))
        .route("/api/tables/{id}/next", post(tables::next_hand))
        .route("/api/tables/{id}/talk", post(tables::say))
        .route("/api/tables/{id}/seats", post(tables::join))
        .route("/api/tables/{id}/seats/{seat}", patch(tables::change_seat))
        .route("/api/tables/{id}/hands/{hand}/record", get(study::download))
        .merge(replays);
    let tools = ToolServer::new(
        Arc::clone(room),
        api.clone().with_state(Arc::clone(room)),
        site.local_url(),
        site.shared_url(),
    );
    // The tools get only the routes above, so no chat can reach imported hands.
    api.merge(mcp::routes(tools, site.assets))
        .merge(tracker::routes().layer(compression))
        .merge(updates::routes())
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(Extension(Arc::clone(&site)))
        .layer(middleware::from_fn_with_state(Arc::new(Guard::new(site, Arc::clone(room))), guard::guard))
        .with_state(Arc::clone(room))
}
