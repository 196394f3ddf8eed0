mod files;
mod networks;
