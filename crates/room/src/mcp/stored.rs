//! A short list that the room's database holds as one JSON value.

use std::marker::PhantomData;

use qipai_session::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tokio::sync::Mutex;

use crate::store::Store;

/// The oldest items go once there are more, since each change writes them all.
const MAX_ITEMS: usize = 200;

pub(super) struct StoredList<T> {
    name: &'static str,
    /// Held from the read to the write, so that no change is lost.
    lock: Mutex<PhantomData<T>>,
}

impl<T: Clone + PartialEq + Serialize + DeserializeOwned> StoredList<T> {
    pub(super) fn new(name: &'static str) -> StoredList<T> {
        StoredList { name, lock: Mutex::default() }
    }

    /// The list is written only if `change` alters it.
    pub(super) async fn update<R>(&self, store: &Store, change: impl FnOnce(&mut Vec<T>) -> R) -> Result<R> {
        let _held = self.lock.lock().await;
        let stored = store.fact(self.name).await?;
        let before: Vec<T> = stored.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        let mut items = before.clone();
        let outcome = change(&mut items);
        items.drain(..items.len().saturating_sub(MAX_ITEMS));
        if items != before {
            store.set_fact(self.name, json!(items).to_string()).await?;
        }
        Ok(outcome)
    }
}
