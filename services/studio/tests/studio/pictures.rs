use image::{GenericImageView, ImageFormat};
use parlour_api::studio::*;
use parlour_testsite::{TestSite, refusal};
use tonic::{Code, Status};

use crate::fixture::{Tab, fetch, picture, refused, shared, to_play};

async fn open(site: &TestSite) -> Tab {
    Tab::example(site, &site.designer("Ada").await, "potluck").await
}

async fn get(site: &TestSite, game: &str, name: &str) -> Result<GetPictureResponse, Status> {
    let request = GetPictureRequest { game: game.into(), name: name.into() };
    Ok(shared(site).get_picture(request).await?.into_inner())
}

#[tokio::test]
async fn only_a_pictures_pixels_are_kept_in_the_format_that_its_name_gives() {
    let site = TestSite::start().await;
    let mut tab = open(&site).await;
    for (path, sent, stored) in [
        ("pie.png", ImageFormat::Png, ImageFormat::Png),
        ("pie.JPG", ImageFormat::Jpeg, ImageFormat::Jpeg),
        ("pie.webp", ImageFormat::WebP, ImageFormat::WebP),
        ("pie.gif", ImageFormat::Gif, ImageFormat::Gif),
        ("pie.png", ImageFormat::Jpeg, ImageFormat::Png),
    ] {
        tab.save(path, [picture(12, 16, sent), b"where it was taken".into()].concat())
            .await
            .unwrap();
        assert_eq!(tab.paths(), ["cards.csv", "game.luau", path, "rules.md"]);
        let served = get(&site, &tab.game, &tab.file(path).picture_name).await.unwrap();
        assert_eq!(served.content_type, stored.to_mime_type());
        assert!(!served.content.ends_with(b"taken"));
        let decoded = image::load_from_memory_with_format(&served.content, stored).unwrap();
        assert_eq!(decoded.dimensions(), (12, 16));
    }
}

#[tokio::test]
async fn a_photograph_is_scaled_down_and_turned_upright() {
    let site = TestSite::start().await;
    let mut tab = open(&site).await;
    let turned =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let plain = picture(1600, 40, ImageFormat::Jpeg);
    tab.save("pie.jpg", [&plain[..2], turned, &plain[2..]].concat()).await.unwrap();
    let stored = tab.read(0, "pie.jpg").await.unwrap();
    assert_eq!(image::load_from_memory(&stored).unwrap().dimensions(), (20, 800));
    assert!(!stored.windows(4).any(|bytes| bytes == b"Exif"));
}

#[tokio::test]
async fn what_is_no_picture_or_too_large_a_one_is_refused() {
    let site = TestSite::start().await;
    let mut tab = open(&site).await;
    let cut = picture(64, 64, ImageFormat::Png)[..80].to_vec();
    for content in [b"<svg/>".to_vec(), Vec::new(), cut] {
        assert_eq!(
            refusal(tab.save("pie.png", content).await),
            refused(Code::InvalidArgument, "BAD_FILE")
        );
    }
    let mut huge = picture(1, 1, ImageFormat::Gif);
    huge[6..10].copy_from_slice(&[0x10, 0x27, 0x10, 0x27]);
    let refusal = tab.save("pie.gif", huge).await.unwrap_err();
    assert_eq!(
        refusal.message(),
        "pie.gif has 10000 by 10000 pixels, and a picture may have 50 million"
    );
}

#[tokio::test]
async fn a_version_brings_the_pictures_that_its_cards_show_and_keeps_them() {
    let site = TestSite::start().await;
    let mut tab = open(&site).await;
    tab.save("art/pie.png", picture(4, 4, ImageFormat::Png)).await.unwrap();
    tab.save("art/sketch.png", picture(5, 5, ImageFormat::Png)).await.unwrap();
    let [pie, sketch] =
        ["art/pie.png", "art/sketch.png"].map(|path| tab.file(path).picture_name.clone());
    tab.version("Art").await.unwrap();
    tab.delete("art/pie.png").await;

    let asked = to_play(&tab.game, &tab.owner);
    let whole =
        fetch(&site, FetchVersionRequest { with_pictures: true, ..asked.clone() }).await.unwrap();
    assert_eq!(
        whole.source[&format!("pictures/{pie}")],
        get(&site, &tab.game, &pie).await.unwrap().content
    );
    assert!(String::from_utf8_lossy(&whole.source["pictures.json"]).contains(&pie));
    assert!(!whole.source.contains_key(&format!("pictures/{sketch}")));
    assert_eq!(fetch(&site, asked).await.unwrap().source.len(), whole.source.len() - 1);
}

#[tokio::test]
async fn the_address_of_pictures_gives_no_other_file() {
    let site = TestSite::start().await;
    let tab = open(&site).await;
    let script = &tab.file("game.luau").hash;
    for name in [format!("{script}.png"), format!("{script}.luau"), script.clone(), "%.png".into()]
    {
        assert_eq!(refusal(get(&site, &tab.game, &name).await).0, Code::NotFound, "{name}");
    }
}
