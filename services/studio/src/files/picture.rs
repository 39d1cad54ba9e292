//! Decodes a picture and encodes it again, so that only its pixels reach other people.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::limits::{DECODED_BYTES, PICTURE_PIXELS, PICTURE_SIDE};

const JPEG_QUALITY: u8 = 88;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PictureError {
    #[error("has {0} by {1} pixels, and a picture may have {most} million", most = PICTURE_PIXELS / 1_000_000)]
    TooLarge(u32, u32),
    #[error("can't be read as a PNG, JPEG, WebP or GIF picture: {0}")]
    Unreadable(#[from] ImageError),
}

/// The picture upright and at most [`PICTURE_SIDE`] long. It gets the format that its name gives,
/// whatever it had, since a sheet may name it with its extension.
pub(crate) fn encode_again(content: &[u8], media_type: &str) -> Result<Vec<u8>, PictureError> {
    let mut picture = decode(content)?;
    if picture.width().max(picture.height()) > PICTURE_SIDE {
        picture = picture.resize(PICTURE_SIDE, PICTURE_SIDE, FilterType::CatmullRom);
    }
    let format = ImageFormat::from_mime_type(media_type).expect("the library knows every type");
    let mut encoded = Cursor::new(Vec::new());
    match format {
        ImageFormat::Jpeg => {
            let encoder = JpegEncoder::new_with_quality(&mut encoded, JPEG_QUALITY);
            picture.into_rgb8().write_with_encoder(encoder)
        }
        _ if picture.has_alpha() => picture.into_rgba8().write_to(&mut encoded, format),
        _ => picture.into_rgb8().write_to(&mut encoded, format),
    }?;
    Ok(encoded.into_inner())
}

fn decode(content: &[u8]) -> Result<DynamicImage, PictureError> {
    let reader = ImageReader::new(Cursor::new(content)).with_guessed_format();
    let mut reader = reader.map_err(ImageError::from)?;
    let mut limits = Limits::default();
    limits.max_alloc = Some(DECODED_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > PICTURE_PIXELS
        || decoder.total_bytes() > DECODED_BYTES
    {
        return Err(PictureError::TooLarge(width, height));
    }
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
