mod disease_cloud;

pub(crate) use disease_cloud::DiseaseCloud;
